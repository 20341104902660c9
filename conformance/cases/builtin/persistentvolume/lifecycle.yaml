# Model-labelled.
---
name: persistentvolume-is-bound-fails-and-recovers
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data, generation: 1}
  spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
steps:
- name: available
  members:
  - {clusterName: east, applied: true, status: {phase: Available}}
  - {clusterName: west, applied: true, status: {phase: Available}}
  want: {phase: Available}
- name: bound
  members:
  - {clusterName: east, applied: true, status: {phase: Bound}}
  - {clusterName: west, applied: true, status: {phase: Bound}}
  want: {phase: Bound, message: null}
- name: recycling fails
  members:
  - {clusterName: east, applied: true, status: {phase: Released}}
  - {clusterName: west, applied: true, status: {phase: Failed, message: the recycler failed}}
  want: {phase: Failed}
  reject: [{message: null}]
- name: west is removed
  members:
  - {clusterName: east, applied: true, status: {phase: Released}}
  want: {phase: Released, message: null}
