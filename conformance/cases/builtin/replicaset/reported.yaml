# Faults that users of multi-cluster and GitOps tools have reported, and their neighbours. Model-labelled.
---
name: replicaset-sums-counters
description: A ReplicaSet's hub counters are the sums over its members.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: cart, generation: 2, namespace: shop}
  spec:
    selector:
      matchLabels: {app: cart}
    template:
      metadata:
        labels: {app: cart}
      spec:
        containers:
        - {name: main, image: 'registry.example/main:1'}
    replicas: 5
members:
- clusterName: east
  applied: true
  status: {generation: 2, observedGeneration: 2, resourceTemplateGeneration: 2, replicas: 3, fullyLabeledReplicas: 3, readyReplicas: 3,
    availableReplicas: 2}
- clusterName: west
  applied: true
  status: {generation: 1, observedGeneration: 1, resourceTemplateGeneration: 2, replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 1,
    availableReplicas: 1}
want: {replicas: 5, readyReplicas: 4, availableReplicas: 3, observedGeneration: 2}
