# Generated inputs; `want` is what Karmada (2026-08) returned, on the fields where the two must agree.
---
name: pod-1
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1'}
    restartPolicy: Never
members:
- clusterName: eu-1
  applied: true
  status: {phase: Running}
- clusterName: west
  applied: true
  status: {phase: Succeeded}
- clusterName: edge-2
  applied: true
  status: {phase: Succeeded}
- clusterName: us-1
  applied: true
  status: {phase: Running}
want: {phase: Running}
---
name: pod-2
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1'}
    restartPolicy: Never
members:
- clusterName: south
  applied: true
  status: {phase: Succeeded}
want: {phase: Succeeded}
---
name: pod-3
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1'}
    restartPolicy: Never
members:
- clusterName: east
  applied: true
  status: {phase: Running}
- clusterName: west
  applied: true
  status: {phase: Running}
want: {phase: Running}
---
name: pod-4
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1'}
    restartPolicy: Never
members:
- clusterName: us-1
  applied: true
  status: {phase: Succeeded}
- {clusterName: eu-2, applied: true}
- clusterName: edge-1
  applied: true
  status: {phase: Succeeded}
want: {phase: Pending}
---
name: pod-5
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1'}
    restartPolicy: Never
members:
- {clusterName: south, applied: false}
- clusterName: us-1
  applied: true
  status: {phase: Running}
- clusterName: edge-1
  applied: true
  status: {phase: Running}
want: {phase: Pending}
---
name: pod-6
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1'}
    restartPolicy: Never
members:
- clusterName: east
  applied: true
  status: {phase: Failed}
want: {phase: Failed}
---
name: pod-7
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1'}
    restartPolicy: Never
members:
- clusterName: north
  applied: true
  status: {phase: Running}
- clusterName: ap-1
  applied: true
  status: {phase: Failed}
want: {phase: Failed}
---
name: pod-8
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1'}
    restartPolicy: Never
members:
- clusterName: edge-2
  applied: true
  status: {phase: Failed}
- {clusterName: eu-1, applied: true}
- clusterName: us-1
  applied: true
  status: {phase: Running}
want: {phase: Failed}
