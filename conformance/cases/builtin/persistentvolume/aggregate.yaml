# Model-labelled.
---
name: persistentvolume-failed-outranks-pending
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data, generation: 1}
  spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
members:
- {clusterName: east, applied: true, status: {phase: Pending}}
- {clusterName: west, applied: true, status: {phase: Failed}}
want: {phase: Failed}
---
name: persistentvolume-pending-outranks-available
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data, generation: 1}
  spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
members:
- {clusterName: east, applied: true, status: {phase: Available}}
- {clusterName: west, applied: true, status: {phase: Pending}}
want: {phase: Pending}
---
name: persistentvolume-available-outranks-bound
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data, generation: 1}
  spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
members:
- {clusterName: east, applied: true, status: {phase: Bound}}
- {clusterName: west, applied: true, status: {phase: Available}}
want: {phase: Available}
---
name: persistentvolume-bound-outranks-released
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data, generation: 1}
  spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
members:
- {clusterName: east, applied: true, status: {phase: Released}}
- {clusterName: west, applied: true, status: {phase: Bound}}
want: {phase: Bound}
---
name: persistentvolume-silent-member-is-pending
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data, generation: 1}
  spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
members:
- {clusterName: east, applied: true, status: {phase: Bound}}
- {clusterName: west, applied: true}
want: {phase: Pending}
---
name: persistentvolume-stale-member-holds-bound-back
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data, generation: 1}
  spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
members:
- {clusterName: east, applied: true, status: {phase: Bound}}
- {clusterName: west, applied: true, stale: true, status: {phase: Bound}}
reject: [{phase: Bound}]
---
name: persistentvolume-without-members-is-pending
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data, generation: 1}
  spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
  status: {phase: Bound}
members: []
want: {phase: Pending}
