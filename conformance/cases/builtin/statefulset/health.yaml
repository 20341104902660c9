# Model-labelled.
---
name: statefulset-complete-is-healthy
operation: health
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {replicas: 3}
  status:
    observedGeneration: 1
    replicas: 3
    updatedReplicas: 3
    readyReplicas: 3
    availableReplicas: 3
    currentReplicas: 3
    currentRevision: web-a
    updateRevision: web-a
want: {state: Healthy, healthy: true, rollout: {desired: 3, updated: 3, ready: 3, available: 3, outdated: 0}}
---
name: statefulset-rolling-is-progressing
operation: health
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {replicas: 3}
  status:
    observedGeneration: 1
    replicas: 3
    updatedReplicas: 1
    readyReplicas: 3
    availableReplicas: 3
    currentReplicas: 2
    currentRevision: web-a
    updateRevision: web-b
want: {state: Progressing, healthy: false, rollout: {desired: 3, updated: 1, ready: 3, available: 3, outdated: 2}}
---
name: statefulset-too-few-ready-is-progressing
operation: health
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {replicas: 3}
  status:
    observedGeneration: 1
    replicas: 3
    updatedReplicas: 3
    readyReplicas: 2
    availableReplicas: 2
    currentRevision: web-a
    updateRevision: web-a
want: {state: Progressing, healthy: false}
---
name: statefulset-too-few-available-is-progressing
operation: health
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {replicas: 3}
  status:
    observedGeneration: 1
    replicas: 3
    updatedReplicas: 3
    readyReplicas: 3
    availableReplicas: 2
    currentRevision: web-a
    updateRevision: web-a
want: {state: Progressing, healthy: false}
---
name: statefulset-unobserved-generation-is-progressing
operation: health
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, readyReplicas: 3, availableReplicas: 3}
want: {state: Progressing, healthy: false}
---
name: statefulset-partition-short-of-its-target-is-progressing
operation: health
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {replicas: 3, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}}
  status:
    observedGeneration: 1
    replicas: 3
    updatedReplicas: 1
    readyReplicas: 3
    availableReplicas: 3
    currentReplicas: 2
    currentRevision: web-a
    updateRevision: web-b
want: {state: Progressing, healthy: false}
---
name: statefulset-partition-at-its-target-is-healthy
operation: health
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {replicas: 3, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}}
  status:
    observedGeneration: 1
    replicas: 3
    updatedReplicas: 2
    readyReplicas: 3
    availableReplicas: 3
    currentReplicas: 1
    currentRevision: web-a
    updateRevision: web-b
want: {state: Healthy, healthy: true}
---
name: statefulset-partition-past-the-replicas-is-healthy
operation: health
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {replicas: 3, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 5}}}
  status:
    observedGeneration: 1
    replicas: 3
    updatedReplicas: 0
    readyReplicas: 3
    availableReplicas: 3
    currentReplicas: 3
    currentRevision: web-a
    updateRevision: web-b
want: {state: Healthy, healthy: true}
---
name: statefulset-on-delete-still-needs-ready-pods
operation: health
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {replicas: 3, updateStrategy: {type: OnDelete}}
  status:
    observedGeneration: 1
    replicas: 3
    updatedReplicas: 0
    readyReplicas: 2
    availableReplicas: 2
    currentReplicas: 3
    currentRevision: web-a
    updateRevision: web-b
want: {state: Progressing, healthy: false}
---
name: statefulset-scaled-to-zero-is-healthy
operation: health
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {replicas: 0}
  status: {observedGeneration: 1}
want: {state: Healthy, healthy: true}
