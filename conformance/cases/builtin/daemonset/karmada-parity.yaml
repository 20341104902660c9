# Generated inputs; `want` is what Karmada (2026-08) returned, on the fields where the two must agree.
---
name: daemonset-1
object:
  apiVersion: apps/v1
  kind: DaemonSet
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
  status: {observedGeneration: 4, desiredNumberScheduled: 1}
members:
- clusterName: south
  applied: true
  status: {desiredNumberScheduled: 5, currentNumberScheduled: 5, numberUnavailable: 5, updatedNumberScheduled: 5, generation: 3,
    observedGeneration: 2, resourceTemplateGeneration: 4}
- clusterName: eu-2
  applied: true
  status: {desiredNumberScheduled: 10, currentNumberScheduled: 10, numberReady: 5, numberUnavailable: 10, updatedNumberScheduled: 5,
    generation: 9, observedGeneration: 9, resourceTemplateGeneration: 4}
- clusterName: edge-1
  applied: true
  status: {desiredNumberScheduled: 8, currentNumberScheduled: 8, numberReady: 6, numberAvailable: 4, numberUnavailable: 4,
    updatedNumberScheduled: 5, generation: 6, observedGeneration: 6, resourceTemplateGeneration: 5}
want: {desiredNumberScheduled: 23, currentNumberScheduled: 23, numberReady: 11, numberAvailable: 4, numberUnavailable: 19,
  updatedNumberScheduled: 15, numberMisscheduled: 0, observedGeneration: 4}
---
name: daemonset-2
object:
  apiVersion: apps/v1
  kind: DaemonSet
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
members:
- clusterName: west
  applied: true
  status: {desiredNumberScheduled: 10, currentNumberScheduled: 10, numberReady: 6, numberAvailable: 3, numberUnavailable: 7,
    updatedNumberScheduled: 1, generation: 7, observedGeneration: 7, resourceTemplateGeneration: 2}
- clusterName: edge-1
  applied: true
  status: {desiredNumberScheduled: 4, currentNumberScheduled: 4, numberReady: 2, numberAvailable: 1, numberUnavailable: 3,
    updatedNumberScheduled: 3, generation: 1, observedGeneration: 1, resourceTemplateGeneration: 2}
- clusterName: eu-1
  applied: true
  status: {desiredNumberScheduled: 10, currentNumberScheduled: 10, numberReady: 6, numberAvailable: 4, numberUnavailable: 6,
    updatedNumberScheduled: 9, generation: 7, observedGeneration: 7, resourceTemplateGeneration: 2}
- clusterName: south
  applied: true
  status: {desiredNumberScheduled: 2, currentNumberScheduled: 2, numberReady: 2, numberUnavailable: 2, updatedNumberScheduled: 1,
    numberMisscheduled: 1, generation: 7, observedGeneration: 7, resourceTemplateGeneration: 2}
- clusterName: eu-2
  applied: true
  status: {desiredNumberScheduled: 11, currentNumberScheduled: 11, numberReady: 2, numberAvailable: 2, numberUnavailable: 9,
    updatedNumberScheduled: 2, numberMisscheduled: 1, generation: 8, observedGeneration: 8, resourceTemplateGeneration: 2}
- clusterName: edge-2
  applied: true
  status: {desiredNumberScheduled: 2, currentNumberScheduled: 2, numberUnavailable: 2, generation: 8, observedGeneration: 8,
    resourceTemplateGeneration: 2}
want: {desiredNumberScheduled: 39, currentNumberScheduled: 39, numberReady: 18, numberAvailable: 10, numberUnavailable: 29,
  updatedNumberScheduled: 16, numberMisscheduled: 2, observedGeneration: 2}
---
name: daemonset-3
object:
  apiVersion: apps/v1
  kind: DaemonSet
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
  status: {observedGeneration: 4, desiredNumberScheduled: 3}
members: []
want: {desiredNumberScheduled: 0, currentNumberScheduled: 0, numberReady: 0, numberAvailable: null, numberUnavailable: null,
  updatedNumberScheduled: null, numberMisscheduled: 0, observedGeneration: 5}
---
name: daemonset-4
object:
  apiVersion: apps/v1
  kind: DaemonSet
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
  status: {observedGeneration: 3, desiredNumberScheduled: 5}
members:
- clusterName: north
  applied: true
  status: {desiredNumberScheduled: 11, currentNumberScheduled: 11, numberUnavailable: 11, updatedNumberScheduled: 10, generation: 6,
    observedGeneration: 6, resourceTemplateGeneration: 4}
- clusterName: south
  applied: true
  status: {desiredNumberScheduled: 7, currentNumberScheduled: 7, numberReady: 5, numberAvailable: 2, numberUnavailable: 5,
    updatedNumberScheduled: 1, numberMisscheduled: 1, generation: 2, observedGeneration: 2, resourceTemplateGeneration: 4}
- clusterName: east
  applied: true
  status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, numberReady: 1, numberUnavailable: 1, numberMisscheduled: 1,
    generation: 7, observedGeneration: 7, resourceTemplateGeneration: 4}
want: {desiredNumberScheduled: 19, currentNumberScheduled: 19, numberReady: 6, numberAvailable: 2, numberUnavailable: 17,
  updatedNumberScheduled: 11, numberMisscheduled: 2, observedGeneration: 4}
---
name: daemonset-5
object:
  apiVersion: apps/v1
  kind: DaemonSet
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
  status: {observedGeneration: 2, desiredNumberScheduled: 7}
members:
- clusterName: eu-1
  applied: true
  status: {desiredNumberScheduled: 5, currentNumberScheduled: 5, numberReady: 5, numberAvailable: 4, numberUnavailable: 1,
    updatedNumberScheduled: 4, generation: 7, observedGeneration: 7, resourceTemplateGeneration: 3}
- clusterName: south
  applied: true
  status: {desiredNumberScheduled: 1, currentNumberScheduled: 1, numberUnavailable: 1, updatedNumberScheduled: 1, generation: 6,
    observedGeneration: 6, resourceTemplateGeneration: 3}
want: {desiredNumberScheduled: 6, currentNumberScheduled: 6, numberReady: 5, numberAvailable: 4, numberUnavailable: 2, updatedNumberScheduled: 5,
  numberMisscheduled: 0, observedGeneration: 3}
---
name: daemonset-6
object:
  apiVersion: apps/v1
  kind: DaemonSet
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
  status: {observedGeneration: 3, desiredNumberScheduled: 2}
members: []
want: {desiredNumberScheduled: 0, currentNumberScheduled: 0, numberReady: 0, numberAvailable: null, numberUnavailable: null,
  updatedNumberScheduled: null, numberMisscheduled: 0, observedGeneration: 4}
---
name: daemonset-7
object:
  apiVersion: apps/v1
  kind: DaemonSet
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
  status: {observedGeneration: 4, desiredNumberScheduled: 5}
members:
- clusterName: us-1
  applied: true
  status: {desiredNumberScheduled: 9, currentNumberScheduled: 9, numberReady: 8, numberAvailable: 2, numberUnavailable: 7,
    updatedNumberScheduled: 9, generation: 9, observedGeneration: 9, resourceTemplateGeneration: 4}
- clusterName: edge-2
  applied: true
  status: {desiredNumberScheduled: 12, currentNumberScheduled: 12, numberReady: 10, numberAvailable: 2, numberUnavailable: 10,
    updatedNumberScheduled: 9, generation: 1, observedGeneration: 1, resourceTemplateGeneration: 5}
want: {desiredNumberScheduled: 21, currentNumberScheduled: 21, numberReady: 18, numberAvailable: 4, numberUnavailable: 17,
  updatedNumberScheduled: 18, numberMisscheduled: 0, observedGeneration: 4}
---
name: daemonset-8
object:
  apiVersion: apps/v1
  kind: DaemonSet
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
members:
- clusterName: edge-2
  applied: true
  status: {desiredNumberScheduled: 6, currentNumberScheduled: 6, numberUnavailable: 6, updatedNumberScheduled: 5, generation: 4,
    observedGeneration: 4, resourceTemplateGeneration: 4}
- clusterName: edge-1
  applied: true
  status: {desiredNumberScheduled: 6, currentNumberScheduled: 6, numberReady: 2, numberAvailable: 1, numberUnavailable: 5,
    updatedNumberScheduled: 5, generation: 3, observedGeneration: 3, resourceTemplateGeneration: 4}
- clusterName: east
  applied: true
  status: {desiredNumberScheduled: 12, currentNumberScheduled: 12, numberUnavailable: 12, numberMisscheduled: 1, generation: 4,
    observedGeneration: 4, resourceTemplateGeneration: 4}
- clusterName: south
  applied: true
  status: {desiredNumberScheduled: 7, currentNumberScheduled: 7, numberReady: 1, numberUnavailable: 7, updatedNumberScheduled: 6,
    generation: 9, observedGeneration: 8, resourceTemplateGeneration: 4}
- clusterName: eu-2
  applied: true
  status: {desiredNumberScheduled: 6, currentNumberScheduled: 6, numberReady: 3, numberAvailable: 2, numberUnavailable: 4,
    updatedNumberScheduled: 5, numberMisscheduled: 1, generation: 7, observedGeneration: 7, resourceTemplateGeneration: 3}
- clusterName: eu-1
  applied: true
  status: {desiredNumberScheduled: 6, currentNumberScheduled: 6, numberReady: 2, numberUnavailable: 6, updatedNumberScheduled: 2,
    generation: 3, observedGeneration: 3, resourceTemplateGeneration: 4}
want: {desiredNumberScheduled: 43, currentNumberScheduled: 43, numberReady: 8, numberAvailable: 3, numberUnavailable: 40,
  updatedNumberScheduled: 23, numberMisscheduled: 2, observedGeneration: null}
