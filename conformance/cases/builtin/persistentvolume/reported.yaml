# Faults that users of multi-cluster and GitOps tools have reported, and their neighbours. Model-labelled.
---
name: pv-failed-member-wins
description: A volume that failed in one member must show as Failed.
operation: aggregate
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: cart, generation: 1}
  spec:
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteOnce]
    csi: {driver: disk.example, volumeHandle: vol-1}
members:
- clusterName: east
  applied: true
  status: {phase: Bound}
- clusterName: west
  applied: true
  status: {phase: Failed}
want: {phase: Failed}
