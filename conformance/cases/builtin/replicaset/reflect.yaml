# Model-labelled.
---
name: replicaset-reflect-keeps-what-is-folded
operation: reflect
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
  status:
    replicas: 4
    fullyLabeledReplicas: 3
    readyReplicas: 2
    availableReplicas: 1
    observedGeneration: 5
    conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate}]
want:
  replicas: 4
  fullyLabeledReplicas: 3
  readyReplicas: 2
  availableReplicas: 1
  observedGeneration: 5
  generation: 5
  resourceTemplateGeneration: 2
  conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate}]
