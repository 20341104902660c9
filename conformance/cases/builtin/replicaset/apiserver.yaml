# Each `want` was accepted by kube-apiserver 1.34 and read correctly by kubectl and kstatus. Model-labelled.
---
name: replicaset-sums-fully-labeled-replicas
description: kstatus stays InProgress until fullyLabeledReplicas reaches spec.replicas.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: rs, namespace: default, generation: 1}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:1'}
members:
- clusterName: east
  applied: true
  status: {generation: 1, resourceTemplateGeneration: 1, observedGeneration: 1, fullyLabeledReplicas: 2, readyReplicas: 2,
    availableReplicas: 2, replicas: 2}
- clusterName: west
  applied: true
  status: {generation: 1, resourceTemplateGeneration: 1, observedGeneration: 1, fullyLabeledReplicas: 2, readyReplicas: 2,
    availableReplicas: 2, replicas: 2}
want: {observedGeneration: 1, replicas: 4, fullyLabeledReplicas: 4, readyReplicas: 4, availableReplicas: 4}
