# Model-labelled.
---
name: pod-succeeded-is-healthy
operation: health
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  status: {phase: Succeeded, conditions: [{type: Ready, status: 'False', reason: PodCompleted}]}
want: {state: Healthy, healthy: true}
---
name: pod-running-and-ready-is-healthy
operation: health
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    phase: Running
    containerStatuses:
    - {name: app, image: 'app:1', ready: true, restartCount: 9, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
    conditions: [{type: Ready, status: 'True'}]
want: {state: Healthy, healthy: true}
---
name: pod-running-and-not-ready-is-progressing
operation: health
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  status: {phase: Running, conditions: [{type: Ready, status: 'False', reason: ContainersNotReady}]}
want: {state: Progressing, healthy: false}
---
name: pod-being-created-is-progressing
operation: health
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    phase: Pending
    containerStatuses:
    - {name: app, image: 'app:1', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}
want: {state: Progressing, healthy: false}
---
name: pod-failed-is-degraded
operation: health
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  status: {phase: Failed, reason: Evicted}
want: {state: Degraded, healthy: false}
---
name: pod-crash-loop-is-degraded
operation: health
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    phase: Running
    containerStatuses:
    - {name: app, image: 'app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
    - {name: proxy, image: 'proxy:1', ready: false, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff}}}
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady}]
want: {state: Degraded, healthy: false}
---
name: pod-crash-loop-of-an-init-container-is-degraded
operation: health
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    phase: Pending
    initContainerStatuses:
    - {name: setup, image: 'setup:1', ready: false, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff}}}
want: {state: Degraded, healthy: false}
---
name: pod-image-pull-error-is-degraded
operation: health
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    phase: Pending
    containerStatuses: [{name: app, image: 'app:1', ready: false, restartCount: 0, state: {waiting: {reason: ErrImagePull}}}]
want: {state: Degraded, healthy: false}
---
name: pod-image-pull-back-off-is-degraded
operation: health
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    phase: Pending
    containerStatuses:
    - {name: app, image: 'app:1', ready: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff}}}
want: {state: Degraded, healthy: false}
---
name: pod-invalid-image-name-is-degraded
operation: health
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    phase: Pending
    containerStatuses:
    - {name: app, image: 'app:1', ready: false, restartCount: 0, state: {waiting: {reason: InvalidImageName}}}
want: {state: Degraded, healthy: false}
---
name: pod-image-that-may-not-be-pulled-is-degraded
operation: health
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    phase: Pending
    containerStatuses:
    - {name: app, image: 'app:1', ready: false, restartCount: 0, state: {waiting: {reason: ErrImageNeverPull}}}
want: {state: Degraded, healthy: false}
---
name: pod-without-a-status-is-not-healthy
operation: health
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
want: {healthy: false}
