# Faults that users of multi-cluster and GitOps tools have reported, and their neighbours. Model-labelled.
---
name: statefulset-sums-counters
description: A StatefulSet's hub counters are the sums over its members.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: StatefulSet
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
    replicas: 3
    serviceName: cart
members:
- clusterName: east
  applied: true
  status: {generation: 1, observedGeneration: 1, resourceTemplateGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2,
    availableReplicas: 2, currentReplicas: 2}
- clusterName: west
  applied: true
  status: {generation: 1, observedGeneration: 1, resourceTemplateGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
    availableReplicas: 1, currentReplicas: 1}
want: {replicas: 3, updatedReplicas: 3, readyReplicas: 3, availableReplicas: 3, currentReplicas: 3}
---
name: statefulset-reflect-keeps-observed-generation
description: Without the member's observedGeneration the hub can never report the StatefulSet as observed.
operation: reflect
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: cart
    generation: 3
    namespace: shop
    annotations: {resourcetemplate.karmada.io/generation: '2'}
  spec:
    selector:
      matchLabels: {app: cart}
    template:
      metadata:
        labels: {app: cart}
      spec:
        containers:
        - {name: main, image: 'registry.example/main:1'}
    replicas: 2
    serviceName: cart
  status: {observedGeneration: 3, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}
want: {generation: 3, observedGeneration: 3, resourceTemplateGeneration: 2}
---
name: statefulset-observed-generation-waits-for-new-template
description: Members still on the previous hub template must not mark the new one as observed.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: cart, generation: 5, namespace: shop}
  spec:
    selector:
      matchLabels: {app: cart}
    template:
      metadata:
        labels: {app: cart}
      spec:
        containers:
        - {name: main, image: 'registry.example/main:1'}
    replicas: 2
    serviceName: cart
  status: {observedGeneration: 4}
members:
- clusterName: east
  applied: true
  status: {generation: 2, observedGeneration: 2, resourceTemplateGeneration: 4, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
    availableReplicas: 1}
- clusterName: west
  applied: true
  status: {generation: 4, observedGeneration: 4, resourceTemplateGeneration: 4, replicas: 1, updatedReplicas: 1, readyReplicas: 1,
    availableReplicas: 1}
want: {observedGeneration: 4}
---
name: statefulset-finished-partition-is-healthy
description: A partitioned rollout is finished once the pods at or above the partition are updated.
operation: health
object:
  apiVersion: apps/v1
  kind: StatefulSet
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
    replicas: 4
    serviceName: cart
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {partition: 3}
  status: {observedGeneration: 2, replicas: 4, readyReplicas: 4, availableReplicas: 4, currentRevision: cart-5d8f, updateRevision: cart-77b1,
    updatedReplicas: 1, currentReplicas: 3}
want: {healthy: true}
---
name: statefulset-on-delete-is-healthy
description: With OnDelete nothing rolls by itself, so ready old pods are healthy.
operation: health
object:
  apiVersion: apps/v1
  kind: StatefulSet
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
    replicas: 4
    serviceName: cart
    updateStrategy: {type: OnDelete}
  status: {observedGeneration: 2, replicas: 4, readyReplicas: 4, availableReplicas: 4, currentRevision: cart-5d8f, updateRevision: cart-77b1,
    currentReplicas: 4}
want: {healthy: true}
---
name: statefulset-claim-template-is-not-a-dependency
description: Claims made from a template are created in the member and must not be propagated.
operation: dependencies
object:
  apiVersion: apps/v1
  kind: StatefulSet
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
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
        - name: media
          persistentVolumeClaim: {claimName: media-store}
    replicas: 1
    serviceName: cart
    volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 5Gi}
want:
- {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: media-store}
---
name: statefulset-claim-template-shadows-by-volume-name
description: A claim template replaces the volume with the same volume name, not the one with the same claim name.
operation: dependencies
object:
  apiVersion: apps/v1
  kind: StatefulSet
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
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: placeholder}
        - name: archive
          persistentVolumeClaim: {claimName: data}
    replicas: 1
    serviceName: cart
    volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 5Gi}
want:
- {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: data}
