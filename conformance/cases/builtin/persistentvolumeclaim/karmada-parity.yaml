# Generated inputs; `want` is what Karmada (2026-08) returned, on the fields where the two must agree.
---
name: persistentvolumeclaim-1
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
members:
- clusterName: edge-1
  applied: true
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
- clusterName: west
  applied: true
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
want: {phase: Bound}
---
name: persistentvolumeclaim-2
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
members:
- clusterName: edge-2
  applied: true
  status: {phase: Pending}
want: {phase: Pending}
---
name: persistentvolumeclaim-3
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
members:
- clusterName: edge-2
  applied: true
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
- clusterName: east
  applied: true
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
- clusterName: south
  applied: true
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
want: {phase: Bound}
---
name: persistentvolumeclaim-4
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
members:
- clusterName: north
  applied: true
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
- clusterName: eu-2
  applied: true
  status: {phase: Pending}
want: {phase: Pending}
---
name: persistentvolumeclaim-5
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
members:
- clusterName: eu-1
  applied: true
  status: {phase: Pending}
- clusterName: us-1
  applied: true
  status: {phase: Pending}
- clusterName: west
  applied: true
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
want: {phase: Pending}
---
name: persistentvolumeclaim-6
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
members:
- clusterName: us-1
  applied: true
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
want: {phase: Bound}
---
name: persistentvolumeclaim-7
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
members:
- clusterName: us-1
  applied: true
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
- clusterName: west
  applied: true
  status: {phase: Pending}
- clusterName: eu-1
  applied: true
  status: {phase: Pending}
- clusterName: eu-2
  applied: true
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
- clusterName: ap-1
  applied: true
  status: {phase: Pending}
- clusterName: edge-1
  applied: true
  status: {phase: Pending}
want: {phase: Pending}
---
name: persistentvolumeclaim-8
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
members:
- clusterName: west
  applied: true
  status: {phase: Pending}
- clusterName: ap-1
  applied: true
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
- clusterName: edge-1
  applied: true
  status: {phase: Pending}
want: {phase: Pending}
