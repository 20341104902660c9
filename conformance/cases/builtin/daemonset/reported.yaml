# Faults that users of multi-cluster and GitOps tools have reported, and their neighbours. Model-labelled.
---
name: daemonset-sums-counters
description: A DaemonSet's hub counters are the sums over its members.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    selector:
      matchLabels: {app: cart}
    template:
      metadata:
        labels: {app: cart}
      spec:
        containers:
        - {name: main, image: 'registry.example/main:1'}
members:
- clusterName: east
  applied: true
  status: {generation: 1, observedGeneration: 1, resourceTemplateGeneration: 1, desiredNumberScheduled: 3, currentNumberScheduled: 3,
    updatedNumberScheduled: 3, numberReady: 3, numberAvailable: 3, numberUnavailable: 0, numberMisscheduled: 0}
- clusterName: west
  applied: true
  status: {generation: 1, observedGeneration: 1, resourceTemplateGeneration: 1, desiredNumberScheduled: 4, currentNumberScheduled: 4,
    updatedNumberScheduled: 4, numberReady: 2, numberAvailable: 2, numberUnavailable: 2, numberMisscheduled: 0}
want: {desiredNumberScheduled: 7, currentNumberScheduled: 7, updatedNumberScheduled: 7, numberReady: 5, numberAvailable: 5,
  numberUnavailable: 2, numberMisscheduled: 0, observedGeneration: 1}
