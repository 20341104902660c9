# Model-labelled.
---
name: persistentvolumeclaim-bound-is-healthy
operation: health
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, generation: 1}
  status: {phase: Bound}
want: {state: Healthy, healthy: true}
---
name: persistentvolumeclaim-pending-is-progressing
operation: health
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, generation: 1}
  status: {phase: Pending}
want: {state: Progressing, healthy: false}
---
name: persistentvolumeclaim-lost-is-degraded
operation: health
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, generation: 1}
  status: {phase: Lost}
want: {state: Degraded, healthy: false}
