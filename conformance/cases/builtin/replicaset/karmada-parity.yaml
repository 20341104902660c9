# Generated inputs; `want` is what Karmada (2026-08) returned, on the fields where the two must agree.
---
name: replicaset-1
object:
  apiVersion: apps/v1
  kind: ReplicaSet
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
    replicas: 9
members:
- clusterName: eu-2
  applied: true
  status: {replicas: 7, readyReplicas: 2, generation: 6, observedGeneration: 6, resourceTemplateGeneration: 4}
- clusterName: north
  applied: true
  status: {generation: 2, observedGeneration: 2, resourceTemplateGeneration: 5}
- clusterName: south
  applied: true
  status: {replicas: 2, generation: 8, observedGeneration: 7, resourceTemplateGeneration: 5}
want: {replicas: 9, readyReplicas: 2, availableReplicas: null, observedGeneration: null}
---
name: replicaset-2
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 4}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
    replicas: 9
  status: {observedGeneration: 3, replicas: 6}
members:
- clusterName: eu-1
  applied: true
  status: {replicas: 8, readyReplicas: 3, availableReplicas: 3, generation: 8, observedGeneration: 8, resourceTemplateGeneration: 4}
- {clusterName: us-1, applied: false}
- clusterName: eu-2
  applied: true
  status: {replicas: 1, generation: 5, observedGeneration: 4, resourceTemplateGeneration: 3}
want: {replicas: 9, readyReplicas: 3, availableReplicas: 3, observedGeneration: 3}
---
name: replicaset-3
object:
  apiVersion: apps/v1
  kind: ReplicaSet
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
    replicas: 30
  status: {observedGeneration: 2, replicas: 7}
members:
- clusterName: west
  applied: true
  status: {replicas: 6, readyReplicas: 5, availableReplicas: 3, generation: 5, observedGeneration: 5, resourceTemplateGeneration: 3}
- clusterName: eu-1
  applied: true
  status: {replicas: 5, readyReplicas: 4, availableReplicas: 2, generation: 9, observedGeneration: 9, resourceTemplateGeneration: 3}
- clusterName: edge-1
  applied: true
  status: {replicas: 10, readyReplicas: 1, availableReplicas: 1, generation: 1, observedGeneration: 1, resourceTemplateGeneration: 3}
- clusterName: south
  applied: true
  status: {replicas: 4, generation: 2, observedGeneration: 2, resourceTemplateGeneration: 3}
- clusterName: us-1
  applied: true
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 2, generation: 2, observedGeneration: 2, resourceTemplateGeneration: 3}
- clusterName: north
  applied: true
  status: {replicas: 2, generation: 4, observedGeneration: 4, resourceTemplateGeneration: 3}
want: {replicas: 30, readyReplicas: 13, availableReplicas: 8, observedGeneration: 3}
---
name: replicaset-4
object:
  apiVersion: apps/v1
  kind: ReplicaSet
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
    replicas: 3
members:
- {clusterName: edge-2, applied: true}
- {clusterName: west, applied: true}
- clusterName: eu-2
  applied: true
  status: {replicas: 3, readyReplicas: 2, availableReplicas: 2, generation: 6, observedGeneration: 6, resourceTemplateGeneration: 7}
want: {replicas: 3, readyReplicas: 2, availableReplicas: 2, observedGeneration: null}
---
name: replicaset-5
object:
  apiVersion: apps/v1
  kind: ReplicaSet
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
    replicas: 2
  status: {observedGeneration: 1, replicas: 9}
members: []
want: {replicas: 0, readyReplicas: null, availableReplicas: null, observedGeneration: 2}
---
name: replicaset-6
object:
  apiVersion: apps/v1
  kind: ReplicaSet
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
    replicas: 2
  status: {observedGeneration: 1, replicas: 7}
members: []
want: {replicas: 0, readyReplicas: null, availableReplicas: null, observedGeneration: 2}
---
name: replicaset-7
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 4}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
    replicas: 17
  status: {observedGeneration: 3, replicas: 7}
members:
- clusterName: east
  applied: true
  status: {replicas: 6, readyReplicas: 1, generation: 3, observedGeneration: 3, resourceTemplateGeneration: 4}
- clusterName: eu-2
  applied: true
  status: {replicas: 1, generation: 7, observedGeneration: 7, resourceTemplateGeneration: 4}
- clusterName: ap-1
  applied: true
  status: {replicas: 10, generation: 4, observedGeneration: 4, resourceTemplateGeneration: 4}
want: {replicas: 17, readyReplicas: 1, availableReplicas: null, observedGeneration: 4}
---
name: replicaset-8
object:
  apiVersion: apps/v1
  kind: ReplicaSet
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
    replicas: 20
  status: {observedGeneration: 2, replicas: 8}
members:
- clusterName: ap-1
  applied: true
  status: {replicas: 1, generation: 6, observedGeneration: 6, resourceTemplateGeneration: 3}
- clusterName: west
  applied: true
  status: {replicas: 4, generation: 4, observedGeneration: 4, resourceTemplateGeneration: 3}
- clusterName: edge-1
  applied: true
  status: {replicas: 6, readyReplicas: 6, availableReplicas: 6, generation: 9, observedGeneration: 9, resourceTemplateGeneration: 3}
- clusterName: eu-1
  applied: true
  status: {replicas: 9, readyReplicas: 9, availableReplicas: 2, generation: 1, observedGeneration: 1, resourceTemplateGeneration: 3}
want: {replicas: 20, readyReplicas: 15, availableReplicas: 8, observedGeneration: 3}
