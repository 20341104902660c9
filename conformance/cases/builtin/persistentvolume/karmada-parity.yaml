# Generated inputs; `want` is what Karmada (2026-08) returned, on the fields where the two must agree.
---
name: persistentvolume-1
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: web}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    hostPath: {path: /data}
members:
- {clusterName: us-1, applied: false}
- {clusterName: east, applied: true}
- clusterName: eu-1
  applied: true
  status: {phase: Bound}
- clusterName: edge-2
  applied: true
  status: {phase: Pending}
want: {phase: Pending}
---
name: persistentvolume-2
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: web}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    hostPath: {path: /data}
members:
- clusterName: south
  applied: true
  status: {phase: Released}
want: {phase: Released}
---
name: persistentvolume-3
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: web}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    hostPath: {path: /data}
members:
- {clusterName: ap-1, applied: false}
- clusterName: eu-1
  applied: true
  status: {phase: Bound}
want: {phase: Pending}
---
name: persistentvolume-4
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: web}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    hostPath: {path: /data}
members:
- clusterName: edge-2
  applied: true
  status: {phase: Failed}
want: {phase: Failed}
---
name: persistentvolume-5
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: web}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    hostPath: {path: /data}
members:
- {clusterName: ap-1, applied: false}
- clusterName: east
  applied: true
  status: {phase: Pending}
want: {phase: Pending}
---
name: persistentvolume-6
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: web}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    hostPath: {path: /data}
members:
- clusterName: east
  applied: true
  status: {phase: Pending}
- {clusterName: eu-2, applied: true}
- {clusterName: edge-1, applied: false}
want: {phase: Pending}
---
name: persistentvolume-7
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: web}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    hostPath: {path: /data}
members:
- clusterName: ap-1
  applied: true
  status: {phase: Bound}
- clusterName: edge-2
  applied: true
  status: {phase: Failed}
- clusterName: south
  applied: true
  status: {phase: Bound}
want: {phase: Failed}
---
name: persistentvolume-8
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: web}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    hostPath: {path: /data}
members:
- {clusterName: edge-2, applied: false}
want: {phase: Pending}
