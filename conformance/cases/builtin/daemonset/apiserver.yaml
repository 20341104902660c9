# Each `want` was accepted by kube-apiserver 1.34 and read correctly by kubectl and kstatus. Model-labelled.
---
name: daemonset-complete-sums-counts
description: Node counts add up whatever the placement.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: default, generation: 2}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:2'}
  status: {currentNumberScheduled: 5, numberMisscheduled: 0, desiredNumberScheduled: 5, numberReady: 4, observedGeneration: 2,
    updatedNumberScheduled: 4, numberAvailable: 4, numberUnavailable: 1}
members:
- clusterName: east
  applied: true
  status: {generation: 2, resourceTemplateGeneration: 2, observedGeneration: 2, desiredNumberScheduled: 3, currentNumberScheduled: 3,
    numberMisscheduled: 0, numberReady: 3, updatedNumberScheduled: 3, numberAvailable: 3}
- clusterName: west
  applied: true
  status: {generation: 2, resourceTemplateGeneration: 2, observedGeneration: 2, desiredNumberScheduled: 2, currentNumberScheduled: 2,
    numberMisscheduled: 0, numberReady: 2, updatedNumberScheduled: 2, numberAvailable: 2}
want: {observedGeneration: 2, desiredNumberScheduled: 5, currentNumberScheduled: 5, updatedNumberScheduled: 5, numberReady: 5,
  numberAvailable: 5}
