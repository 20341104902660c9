# Model-labelled.
---
name: persistentvolumeclaim-reflect-keeps-what-is-folded
operation: reflect
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    conditions: [{type: Resizing, status: 'True'}]
want: {phase: Bound, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], conditions: [{type: Resizing, status: 'True'}]}
