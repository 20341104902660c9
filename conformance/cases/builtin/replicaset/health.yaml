# Model-labelled.
---
name: replicaset-complete-is-healthy
operation: health
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 3, fullyLabeledReplicas: 3, readyReplicas: 3, availableReplicas: 3}
want: {state: Healthy, healthy: true, rollout: {desired: 3, updated: 3, ready: 3, available: 3, outdated: 0}}
---
name: replicaset-too-few-available-is-progressing
operation: health
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 3, fullyLabeledReplicas: 3, readyReplicas: 3, availableReplicas: 1}
want: {state: Progressing, healthy: false, rollout: {desired: 3, ready: 3, available: 1}}
---
name: replicaset-unobserved-generation-is-progressing
operation: health
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 3, fullyLabeledReplicas: 3, readyReplicas: 3, availableReplicas: 3}
want: {state: Progressing, healthy: false}
---
name: replicaset-replica-failure-is-degraded
operation: health
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {replicas: 3}
  status:
    observedGeneration: 1
    replicas: 1
    fullyLabeledReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate, message: exceeded quota}]
want: {state: Degraded, healthy: false, message: exceeded quota}
---
name: replicaset-absent-replicas-means-one
operation: health
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 1}
  status: {observedGeneration: 1, replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1}
want: {state: Healthy, healthy: true, rollout: {desired: 1}}
