# Each `want` was accepted by kube-apiserver 1.34 and read correctly by kubectl and kstatus. Model-labelled.
---
name: pvc-silent-member-is-pending
description: A claim is Bound only when every member says so.
operation: aggregate
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: default}
  spec:
    accessModes: [ReadWriteOnce]
    volumeName: vol
    resources:
      requests: {storage: 10Gi}
  status: {phase: Pending}
members:
- clusterName: east
  applied: true
  status:
    phase: Bound
    capacity: {storage: 10Gi}
    accessModes: [ReadWriteOnce]
- {clusterName: west, applied: false}
want: {phase: Pending}
---
name: pvc-bound-reports-smallest-capacity
description: kubectl get prints capacity 0 and no access modes unless the status has them.
operation: aggregate
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: default}
  spec:
    accessModes: [ReadWriteOnce]
    volumeName: vol
    resources:
      requests: {storage: 10Gi}
members:
- clusterName: east
  applied: true
  status:
    phase: Bound
    capacity: {storage: 20Gi}
    accessModes: [ReadWriteOnce]
- clusterName: west
  applied: true
  status:
    phase: Bound
    capacity: {storage: 10Gi}
    accessModes: [ReadWriteOnce]
want:
  phase: Bound
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
