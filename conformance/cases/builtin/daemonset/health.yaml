# Model-labelled.
---
name: daemonset-complete-is-healthy
operation: health
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 3
    numberReady: 3
    numberAvailable: 3
    numberUnavailable: 0
    numberMisscheduled: 0
want: {state: Healthy, healthy: true, rollout: {desired: 3, updated: 3, ready: 3, available: 3, outdated: 0}}
---
name: daemonset-rolling-is-progressing
operation: health
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 1
    numberReady: 3
    numberAvailable: 3
    numberUnavailable: 0
    numberMisscheduled: 0
want: {state: Progressing, healthy: false, rollout: {desired: 3, updated: 1, ready: 3, available: 3, outdated: 2}}
---
name: daemonset-too-few-available-is-progressing
operation: health
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 3
    numberReady: 3
    numberAvailable: 2
    numberUnavailable: 1
    numberMisscheduled: 0
want: {state: Progressing, healthy: false}
---
name: daemonset-unobserved-generation-is-progressing
operation: health
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 2}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 3
    numberReady: 3
    numberAvailable: 3
    numberUnavailable: 0
    numberMisscheduled: 0
want: {state: Progressing, healthy: false}
---
name: daemonset-with-no-nodes-is-healthy
operation: health
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 0
    currentNumberScheduled: 0
    updatedNumberScheduled: 0
    numberReady: 0
    numberAvailable: 0
    numberUnavailable: 0
    numberMisscheduled: 0
want: {state: Healthy, healthy: true}
---
name: daemonset-on-delete-with-old-pods-is-healthy
operation: health
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {updateStrategy: {type: OnDelete}}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 0
    numberReady: 3
    numberAvailable: 3
    numberUnavailable: 0
    numberMisscheduled: 0
want: {state: Healthy, healthy: true}
---
name: daemonset-on-delete-still-needs-ready-pods
operation: health
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {updateStrategy: {type: OnDelete}}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 0
    numberReady: 2
    numberAvailable: 2
    numberUnavailable: 1
    numberMisscheduled: 0
want: {state: Progressing, healthy: false}
