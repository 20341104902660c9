# Generated inputs; `want` is what Karmada (2026-08) returned, on the fields where the two must agree.
# observedGeneration is corrected: Karmada tests against the member's generation, not the hub's.
---
name: statefulset-1
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 5}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
    replicas: 2
  status: {observedGeneration: 4, replicas: 1}
members:
- clusterName: north
  applied: true
  status: {replicas: 2, updatedReplicas: 2, generation: 3, observedGeneration: 3, resourceTemplateGeneration: 5}
- {clusterName: edge-1, applied: true}
want: {replicas: 2, readyReplicas: null, availableReplicas: 0, updatedReplicas: 2, currentReplicas: null, observedGeneration: 4}
---
name: statefulset-2
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
    replicas: 19
  status: {observedGeneration: 1, replicas: 6}
members:
- clusterName: eu-2
  applied: true
  status: {replicas: 4, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 3, currentReplicas: 1, generation: 2, observedGeneration: 2,
    resourceTemplateGeneration: 2}
- clusterName: us-1
  applied: true
  status: {replicas: 5, readyReplicas: 5, availableReplicas: 1, updatedReplicas: 2, currentReplicas: 3, generation: 4, observedGeneration: 3,
    resourceTemplateGeneration: 2}
- clusterName: edge-1
  applied: true
  status: {replicas: 4, readyReplicas: 4, currentReplicas: 4, generation: 7, observedGeneration: 7, resourceTemplateGeneration: 2}
- clusterName: east
  applied: true
  status: {replicas: 6, readyReplicas: 6, availableReplicas: 4, updatedReplicas: 1, currentReplicas: 5, generation: 9, observedGeneration: 9,
    resourceTemplateGeneration: 2}
- {clusterName: south, applied: true}
- {clusterName: north, applied: false}
want: {replicas: 19, readyReplicas: 17, availableReplicas: 7, updatedReplicas: 6, currentReplicas: 13, observedGeneration: 1}
---
name: statefulset-3
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 7}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
    replicas: 14
  status: {observedGeneration: 6, replicas: 7}
members:
- clusterName: edge-2
  applied: true
  status: {replicas: 5, readyReplicas: 2, updatedReplicas: 3, currentReplicas: 2, generation: 4, observedGeneration: 3, resourceTemplateGeneration: 7}
- clusterName: edge-1
  applied: true
  status: {replicas: 8, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 8, generation: 6, observedGeneration: 5,
    resourceTemplateGeneration: 7}
- clusterName: north
  applied: true
  status: {replicas: 1, updatedReplicas: 1, generation: 7, observedGeneration: 7, resourceTemplateGeneration: 6}
want: {replicas: 14, readyReplicas: 3, availableReplicas: 1, updatedReplicas: 12, currentReplicas: 2, observedGeneration: 6}
---
name: statefulset-4
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 6}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
    replicas: 8
  status: {observedGeneration: 5, replicas: 5}
members:
- clusterName: edge-2
  applied: true
  status: {replicas: 8, readyReplicas: 5, availableReplicas: 3, updatedReplicas: 4, currentReplicas: 4, generation: 9, observedGeneration: 9,
    resourceTemplateGeneration: 6}
want: {replicas: 8, readyReplicas: 5, availableReplicas: 3, updatedReplicas: 4, currentReplicas: 4, observedGeneration: 6}
---
name: statefulset-5
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 5}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
    replicas: 2
members: []
want: {replicas: 0, readyReplicas: null, availableReplicas: 0, updatedReplicas: null, currentReplicas: null, observedGeneration: 5}
---
name: statefulset-6
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 3}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
    replicas: 2
  status: {observedGeneration: 2, replicas: 2}
members: []
want: {replicas: 0, readyReplicas: null, availableReplicas: 0, updatedReplicas: null, currentReplicas: null, observedGeneration: 3}
---
name: statefulset-7
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 6}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
    replicas: 39
  status: {observedGeneration: 5, replicas: 1}
members:
- clusterName: ap-1
  applied: true
  status: {replicas: 8, readyReplicas: 4, availableReplicas: 2, currentReplicas: 8, generation: 5, observedGeneration: 5,
    resourceTemplateGeneration: 6}
- clusterName: south
  applied: true
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 1, updatedReplicas: 3, generation: 8, observedGeneration: 7,
    resourceTemplateGeneration: 6}
- clusterName: us-1
  applied: true
  status: {replicas: 8, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 5, currentReplicas: 3, generation: 2, observedGeneration: 2,
    resourceTemplateGeneration: 6}
- clusterName: north
  applied: true
  status: {replicas: 10, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 4, currentReplicas: 6, generation: 4, observedGeneration: 4,
    resourceTemplateGeneration: 6}
- clusterName: west
  applied: true
  status: {replicas: 10, readyReplicas: 4, availableReplicas: 3, currentReplicas: 10, generation: 6, observedGeneration: 6,
    resourceTemplateGeneration: 5}
- {clusterName: east, applied: true}
want: {replicas: 39, readyReplicas: 13, availableReplicas: 8, updatedReplicas: 12, currentReplicas: 27, observedGeneration: 5}
---
name: statefulset-8
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 5}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
    replicas: 5
  status: {observedGeneration: 4, replicas: 7}
members:
- clusterName: eu-1
  applied: true
  status: {replicas: 3, readyReplicas: 1, updatedReplicas: 1, currentReplicas: 2, generation: 2, observedGeneration: 2, resourceTemplateGeneration: 5}
- clusterName: eu-2
  applied: true
  status: {replicas: 2, readyReplicas: 1, currentReplicas: 2, generation: 2, observedGeneration: 2, resourceTemplateGeneration: 5}
want: {replicas: 5, readyReplicas: 2, availableReplicas: 0, updatedReplicas: 1, currentReplicas: 4, observedGeneration: 5}
