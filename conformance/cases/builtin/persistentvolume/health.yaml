# Model-labelled.
---
name: persistentvolume-bound-is-healthy
operation: health
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data, generation: 1}
  status: {phase: Bound}
want: {state: Healthy, healthy: true}
---
name: persistentvolume-available-is-healthy
operation: health
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data, generation: 1}
  status: {phase: Available}
want: {state: Healthy, healthy: true}
---
name: persistentvolume-pending-is-progressing
operation: health
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data, generation: 1}
  status: {phase: Pending}
want: {state: Progressing, healthy: false}
---
name: persistentvolume-failed-is-degraded
operation: health
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data, generation: 1}
  status: {phase: Failed}
want: {state: Degraded, healthy: false}
