# Faults that users of multi-cluster and GitOps tools have reported, and their neighbours. Model-labelled.
---
name: pod-succeeded-everywhere-is-succeeded
description: A Pod that finished everywhere is Succeeded although no container is ready.
operation: aggregate
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    containers:
    - {name: main, image: 'registry.example/main:1'}
    restartPolicy: Never
members:
- clusterName: east
  applied: true
  status:
    phase: Succeeded
    containerStatuses:
    - name: main
      image: registry.example/main:1
      imageID: ''
      ready: false
      restartCount: 0
      state:
        terminated: {exitCode: 0, reason: Completed}
- clusterName: west
  applied: true
  status:
    phase: Succeeded
    containerStatuses:
    - name: main
      image: registry.example/main:1
      imageID: ''
      ready: false
      restartCount: 0
      state:
        terminated: {exitCode: 0, reason: Completed}
want: {phase: Succeeded}
---
name: pod-silent-member-keeps-phase-pending
description: A Pod must not look finished while one member has not reported.
operation: aggregate
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    containers:
    - {name: main, image: 'registry.example/main:1'}
    restartPolicy: Never
members:
- clusterName: east
  applied: true
  status:
    phase: Succeeded
    containerStatuses:
    - name: main
      image: registry.example/main:1
      imageID: ''
      ready: false
      restartCount: 0
      state:
        terminated: {exitCode: 0, reason: Completed}
- {clusterName: west, applied: true}
want: {phase: Pending}
---
name: pod-init-container-progress-is-visible
description: A Pod stuck in its init container should show that on the hub.
operation: aggregate
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    containers:
    - {name: main, image: 'registry.example/main:1'}
    initContainers:
    - {name: migrate, image: 'registry.example/migrate:1'}
members:
- clusterName: east
  applied: true
  status:
    phase: Pending
    initContainerStatuses:
    - name: migrate
      image: registry.example/migrate:1
      imageID: ''
      ready: false
      restartCount: 0
      state:
        running: {startedAt: '2026-03-02T10:01:00Z'}
want:
  phase: Pending
  initContainerStatuses:
  - ready: false
    state:
      running: {startedAt: '2026-03-02T10:01:00Z'}
---
name: pod-running-but-not-ready-is-unhealthy
description: A running Pod that fails readiness is not healthy.
operation: health
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    containers:
    - {name: main, image: 'registry.example/main:1'}
  status:
    phase: Running
    conditions:
    - {type: Ready, status: 'False', reason: ContainersNotReady, message: reported by the member, lastTransitionTime: '2026-03-02T10:05:00Z'}
want: {healthy: false}
