# Each `want` was accepted by kube-apiserver 1.34 and read correctly by kubectl and kstatus. Model-labelled.
---
name: statefulset-complete-sets-observed-generation
description: rollout status waits for ever without observedGeneration.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: default, generation: 1}
  spec:
    replicas: 4
    serviceName: db
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:1'}
  status: {replicas: 2, readyReplicas: 2, currentReplicas: 2, updatedReplicas: 2, currentRevision: db-a1, updateRevision: db-a1,
    availableReplicas: 2}
members:
- clusterName: east
  applied: true
  status: {generation: 1, resourceTemplateGeneration: 1, observedGeneration: 1, readyReplicas: 2, currentReplicas: 2, updatedReplicas: 2,
    replicas: 2, availableReplicas: 2, currentRevision: db-a1, updateRevision: db-a1, collisionCount: 0}
- clusterName: west
  applied: true
  status: {generation: 1, resourceTemplateGeneration: 1, observedGeneration: 1, readyReplicas: 2, currentReplicas: 2, updatedReplicas: 2,
    replicas: 2, availableReplicas: 2, currentRevision: db-a1, updateRevision: db-a1, collisionCount: 0}
want: {observedGeneration: 1, replicas: 4, readyReplicas: 4, updatedReplicas: 4, currentRevision: db-a1, updateRevision: db-a1}
---
name: statefulset-finished-members-with-different-hashes
description: Overrides give members different hashes, so once each has finished the hub takes one pair (the first member by
  name) and the two are equal.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db-nopartition, namespace: default, generation: 2}
  spec:
    replicas: 4
    serviceName: db
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:2'}
    updateStrategy: {type: RollingUpdate}
  status: {observedGeneration: 2, replicas: 4, readyReplicas: 4, currentReplicas: 3, updatedReplicas: 3, currentRevision: db-a1,
    updateRevision: db-b2, availableReplicas: 4}
members:
- clusterName: east
  applied: true
  status: {generation: 2, resourceTemplateGeneration: 2, observedGeneration: 2, readyReplicas: 2, currentReplicas: 2, updatedReplicas: 2,
    replicas: 2, availableReplicas: 2, currentRevision: db-b2, updateRevision: db-b2, collisionCount: 0}
- clusterName: west
  applied: true
  status: {generation: 2, resourceTemplateGeneration: 2, observedGeneration: 2, readyReplicas: 2, currentReplicas: 2, updatedReplicas: 2,
    replicas: 2, availableReplicas: 2, currentRevision: db-c3, updateRevision: db-c3, collisionCount: 0}
want: {observedGeneration: 2, currentReplicas: 4, currentRevision: db-b2, updateRevision: db-b2}
