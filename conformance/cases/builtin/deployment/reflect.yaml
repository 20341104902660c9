# Model-labelled.
---
name: deployment-reflect-keeps-what-is-folded
operation: reflect
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
  status:
    replicas: 3
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 1
    unavailableReplicas: 2
    terminatingReplicas: 1
    observedGeneration: 4
    collisionCount: 1
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}
want:
  replicas: 3
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 1
  unavailableReplicas: 2
  terminatingReplicas: 1
  observedGeneration: 4
  collisionCount: null
  generation: 5
  resourceTemplateGeneration: 2
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
  - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}
---
name: deployment-reflect-without-a-status-is-empty
operation: reflect
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
want: {generation: null, resourceTemplateGeneration: null}
---
name: deployment-reflect-without-a-stamp-keeps-counts
operation: reflect
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 5}
  status: {replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}
want:
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
  generation: 5
  resourceTemplateGeneration: null
---
name: deployment-reflect-with-a-malformed-stamp-keeps-counts
operation: reflect
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: latest}}
  status: {replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}
want:
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
  generation: 5
  resourceTemplateGeneration: null
