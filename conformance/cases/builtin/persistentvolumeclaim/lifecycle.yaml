# Model-labelled.
---
name: persistentvolumeclaim-binds-and-grows
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, generation: 1}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}}
steps:
- name: one member is bound
  members:
  - {clusterName: east, applied: true, status: {phase: Bound, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce]}}
  - {clusterName: west, applied: true}
  want: {phase: Pending}
- name: both are
  members:
  - {clusterName: east, applied: true, status: {phase: Bound, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce]}}
  - {clusterName: west, applied: true, status: {phase: Bound, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce]}}
  want: {phase: Bound, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce]}
- name: both resize
  members:
  - clusterName: east
    applied: true
    status:
      phase: Bound
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      conditions: [{type: FileSystemResizePending, status: 'True'}]
  - clusterName: west
    applied: true
    status:
      phase: Bound
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      conditions: [{type: Resizing, status: 'True'}]
  want: {conditions: [{type: FileSystemResizePending, status: 'True'}, {type: Resizing, status: 'True'}]}
- name: east has grown
  members:
  - {clusterName: east, applied: true, status: {phase: Bound, capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce]}}
  - clusterName: west
    applied: true
    status:
      phase: Bound
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce]
      conditions: [{type: Resizing, status: 'True'}]
  want: {capacity: {storage: 1Gi}, conditions: [{type: Resizing, status: 'True'}]}
  reject: [{conditions: [{type: FileSystemResizePending}]}]
- name: both have
  members:
  - {clusterName: east, applied: true, status: {phase: Bound, capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce]}}
  - {clusterName: west, applied: true, status: {phase: Bound, capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce]}}
  want: {capacity: {storage: 2Gi}, conditions: null}
- name: a volume is lost
  members:
  - {clusterName: east, applied: true, status: {phase: Bound, capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce]}}
  - {clusterName: west, applied: true, status: {phase: Lost}}
  want: {phase: Lost}
