# Generated inputs; `want` is what Karmada (2026-08) returned, on the fields where the two must agree.
---
name: deployment-1
object:
  apiVersion: apps/v1
  kind: Deployment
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
    replicas: 11
  status: {observedGeneration: 4, replicas: 5}
members:
- clusterName: east
  applied: true
  status: {replicas: 6, updatedReplicas: 4, unavailableReplicas: 6, generation: 4, observedGeneration: 4, resourceTemplateGeneration: 5}
- clusterName: eu-1
  applied: true
  status: {replicas: 5, readyReplicas: 3, availableReplicas: 1, updatedReplicas: 3, unavailableReplicas: 4, generation: 3,
    observedGeneration: 2, resourceTemplateGeneration: 5}
want: {replicas: 11, readyReplicas: 3, availableReplicas: 1, updatedReplicas: 7, unavailableReplicas: 10, observedGeneration: 4}
---
name: deployment-2
object:
  apiVersion: apps/v1
  kind: Deployment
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
    replicas: 20
  status: {observedGeneration: 6, replicas: 2}
members:
- {clusterName: edge-1, applied: false}
- clusterName: south
  applied: true
  status: {replicas: 4, readyReplicas: 2, updatedReplicas: 1, unavailableReplicas: 4, generation: 5, observedGeneration: 5,
    resourceTemplateGeneration: 6}
- clusterName: west
  applied: true
  status: {replicas: 8, readyReplicas: 8, availableReplicas: 8, updatedReplicas: 5, generation: 7, observedGeneration: 7,
    resourceTemplateGeneration: 7}
- clusterName: north
  applied: true
  status: {replicas: 2, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 2, generation: 1, observedGeneration: 1,
    resourceTemplateGeneration: 7}
- {clusterName: edge-2, applied: false}
- clusterName: eu-1
  applied: true
  status: {replicas: 6, readyReplicas: 6, availableReplicas: 2, updatedReplicas: 2, unavailableReplicas: 4, generation: 8,
    observedGeneration: 8, resourceTemplateGeneration: 7}
want: {replicas: 20, readyReplicas: 18, availableReplicas: 12, updatedReplicas: 10, unavailableReplicas: 8, observedGeneration: 6}
---
name: deployment-3
object:
  apiVersion: apps/v1
  kind: Deployment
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
    replicas: 5
members:
- clusterName: ap-1
  applied: true
  status: {replicas: 5, readyReplicas: 2, availableReplicas: 1, updatedReplicas: 2, unavailableReplicas: 4, generation: 4,
    observedGeneration: 4, resourceTemplateGeneration: 7}
want: {replicas: 5, readyReplicas: 2, availableReplicas: 1, updatedReplicas: 2, unavailableReplicas: 4, observedGeneration: 7}
---
name: deployment-4
object:
  apiVersion: apps/v1
  kind: Deployment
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
    replicas: 5
  status: {observedGeneration: 5, replicas: 4}
members:
- clusterName: eu-1
  applied: true
  status: {replicas: 5, readyReplicas: 5, updatedReplicas: 1, unavailableReplicas: 5, generation: 3, observedGeneration: 3,
    resourceTemplateGeneration: 5}
- {clusterName: south, applied: false}
- clusterName: eu-2
  applied: true
  status: {generation: 9, observedGeneration: 8, resourceTemplateGeneration: 5}
want: {replicas: 5, readyReplicas: 5, availableReplicas: null, updatedReplicas: 1, unavailableReplicas: 5, observedGeneration: 5}
---
name: deployment-5
object:
  apiVersion: apps/v1
  kind: Deployment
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
    replicas: 25
  status: {observedGeneration: 5, replicas: 3}
members:
- clusterName: edge-2
  applied: true
  status: {replicas: 1, updatedReplicas: 1, unavailableReplicas: 1, generation: 8, observedGeneration: 8, resourceTemplateGeneration: 6}
- clusterName: eu-2
  applied: true
  status: {replicas: 4, readyReplicas: 3, availableReplicas: 1, updatedReplicas: 4, unavailableReplicas: 3, generation: 2,
    observedGeneration: 2, resourceTemplateGeneration: 6}
- clusterName: edge-1
  applied: true
  status: {replicas: 5, readyReplicas: 3, availableReplicas: 3, unavailableReplicas: 2, generation: 2, observedGeneration: 2,
    resourceTemplateGeneration: 6}
- clusterName: north
  applied: true
  status: {replicas: 2, readyReplicas: 2, unavailableReplicas: 2, generation: 6, observedGeneration: 6, resourceTemplateGeneration: 6}
- clusterName: us-1
  applied: true
  status: {replicas: 10, readyReplicas: 10, availableReplicas: 9, updatedReplicas: 6, unavailableReplicas: 1, generation: 3,
    observedGeneration: 3, resourceTemplateGeneration: 6}
- clusterName: ap-1
  applied: true
  status: {replicas: 3, updatedReplicas: 1, unavailableReplicas: 3, generation: 2, observedGeneration: 2, resourceTemplateGeneration: 6}
want: {replicas: 25, readyReplicas: 18, availableReplicas: 13, updatedReplicas: 12, unavailableReplicas: 12, observedGeneration: 6}
---
name: deployment-6
object:
  apiVersion: apps/v1
  kind: Deployment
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
    replicas: 22
members:
- clusterName: ap-1
  applied: true
  status: {replicas: 8, readyReplicas: 7, availableReplicas: 6, updatedReplicas: 5, unavailableReplicas: 2, generation: 4,
    observedGeneration: 4, resourceTemplateGeneration: 6}
- clusterName: eu-2
  applied: true
  status: {replicas: 8, readyReplicas: 6, availableReplicas: 6, updatedReplicas: 4, unavailableReplicas: 2, generation: 4,
    observedGeneration: 4, resourceTemplateGeneration: 6}
- clusterName: west
  applied: true
  status: {replicas: 6, readyReplicas: 5, availableReplicas: 1, updatedReplicas: 4, unavailableReplicas: 5, generation: 2,
    observedGeneration: 2, resourceTemplateGeneration: 6}
want: {replicas: 22, readyReplicas: 18, availableReplicas: 13, updatedReplicas: 13, unavailableReplicas: 9, observedGeneration: 6}
---
name: deployment-7
object:
  apiVersion: apps/v1
  kind: Deployment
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
    replicas: 4
  status: {observedGeneration: 5, replicas: 5}
members:
- clusterName: edge-1
  applied: true
  status: {replicas: 4, readyReplicas: 4, availableReplicas: 3, unavailableReplicas: 1, generation: 7, observedGeneration: 7,
    resourceTemplateGeneration: 6}
- clusterName: us-1
  applied: true
  status: {generation: 3, observedGeneration: 3, resourceTemplateGeneration: 6}
want: {replicas: 4, readyReplicas: 4, availableReplicas: 3, updatedReplicas: null, unavailableReplicas: 1, observedGeneration: 6}
---
name: deployment-8
object:
  apiVersion: apps/v1
  kind: Deployment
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
    replicas: 29
  status: {observedGeneration: 4, replicas: 9}
members:
- clusterName: east
  applied: true
  status: {replicas: 7, readyReplicas: 1, unavailableReplicas: 7, generation: 6, observedGeneration: 6, resourceTemplateGeneration: 5}
- clusterName: west
  applied: true
  status: {replicas: 9, readyReplicas: 7, availableReplicas: 6, updatedReplicas: 5, unavailableReplicas: 3, generation: 9,
    observedGeneration: 9, resourceTemplateGeneration: 5}
- clusterName: edge-2
  applied: true
  status: {replicas: 3, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 2, unavailableReplicas: 1, generation: 4,
    observedGeneration: 4, resourceTemplateGeneration: 5}
- clusterName: eu-1
  applied: true
  status: {replicas: 10, readyReplicas: 5, availableReplicas: 5, updatedReplicas: 6, unavailableReplicas: 5, generation: 3,
    observedGeneration: 3, resourceTemplateGeneration: 5}
want: {replicas: 29, readyReplicas: 15, availableReplicas: 13, updatedReplicas: 13, unavailableReplicas: 16, observedGeneration: 5}
