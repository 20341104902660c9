# Faults that users of multi-cluster and GitOps tools have reported, and their neighbours. Model-labelled.
---
name: pvc-bound-everywhere-is-bound
description: A claim bound in every member is Bound on the hub.
operation: aggregate
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 5Gi}
  status: {phase: Pending}
members:
- clusterName: east
  applied: true
  status:
    phase: Bound
    accessModes: [ReadWriteOnce]
    capacity: {storage: 5Gi}
- clusterName: west
  applied: true
  status:
    phase: Bound
    accessModes: [ReadWriteOnce]
    capacity: {storage: 5Gi}
want: {phase: Bound}
---
name: pvc-in-one-member-shows-capacity
description: A bound claim should show the size and access modes it got.
operation: aggregate
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 5Gi}
  status: {phase: Pending}
members:
- clusterName: east
  applied: true
  status:
    phase: Bound
    accessModes: [ReadWriteOnce]
    capacity: {storage: 5Gi}
want:
  phase: Bound
  accessModes: [ReadWriteOnce]
  capacity: {storage: 5Gi}
