# Model-labelled.
---
name: statefulset-reflect-keeps-revisions
operation: reflect
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
  status:
    replicas: 2
    updatedReplicas: 1
    readyReplicas: 2
    availableReplicas: 2
    currentReplicas: 1
    currentRevision: web-a
    updateRevision: web-b
want:
  replicas: 2
  updatedReplicas: 1
  readyReplicas: 2
  availableReplicas: 2
  currentReplicas: 1
  currentRevision: web-a
  updateRevision: web-b
