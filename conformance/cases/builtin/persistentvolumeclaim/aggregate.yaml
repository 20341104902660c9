# Model-labelled.
---
name: persistentvolumeclaim-lost-outranks-pending
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, generation: 1}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}}
members:
- {clusterName: east, applied: true, status: {phase: Pending}}
- {clusterName: north, applied: true}
- {clusterName: west, applied: true, status: {phase: Lost}}
want: {phase: Lost}
---
name: persistentvolumeclaim-pending-has-no-capacity
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, generation: 1}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}}
members:
- {clusterName: east, applied: true, status: {phase: Bound, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce]}}
- {clusterName: west, applied: true, status: {phase: Pending}}
want: {phase: Pending, capacity: null, accessModes: null}
---
name: persistentvolumeclaim-without-members-is-pending
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, generation: 1}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}}
  status: {phase: Bound, capacity: {storage: 1Gi}}
members: []
want: {phase: Pending, capacity: null}
---
name: persistentvolumeclaim-stale-member-holds-bound-back
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, generation: 1}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}}
members:
- {clusterName: east, applied: true, status: {phase: Bound, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce]}}
- clusterName: west
  applied: true
  stale: true
  status: {phase: Bound, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce]}
reject: [{phase: Bound}]
---
name: persistentvolumeclaim-capacities-compare-across-units
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, generation: 1}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}}
members:
- {clusterName: east, applied: true, status: {phase: Bound, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce]}}
- {clusterName: north, applied: true, status: {phase: Bound, capacity: {storage: 1G}, accessModes: [ReadWriteOnce]}}
- {clusterName: west, applied: true, status: {phase: Bound, capacity: {storage: 1000Mi}, accessModes: [ReadWriteOnce]}}
want: {capacity: {storage: 1G}}
---
name: persistentvolumeclaim-access-modes-are-the-common-ones
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, generation: 1}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}}
members:
- clusterName: east
  applied: true
  status: {phase: Bound, capacity: {storage: 1Gi}, accessModes: [ReadWriteMany, ReadWriteOnce, ReadOnlyMany]}
- clusterName: west
  applied: true
  status: {phase: Bound, capacity: {storage: 1Gi}, accessModes: [ReadOnlyMany, ReadWriteOnce]}
want: {accessModes: [ReadOnlyMany, ReadWriteOnce]}
---
name: persistentvolumeclaim-controller-resize-error-anywhere-shows
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, generation: 1}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}}
members:
- {clusterName: east, applied: true, status: {phase: Bound, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce]}}
- clusterName: west
  applied: true
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    conditions: [{type: ControllerResizeError, status: 'True'}]
want: {conditions: [{type: ControllerResizeError, status: 'True'}]}
reject: [{conditions: [{type: Resizing}]}]
---
name: persistentvolumeclaim-node-resize-error-anywhere-shows
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, generation: 1}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}}
members:
- {clusterName: east, applied: true, status: {phase: Bound, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce]}}
- clusterName: west
  applied: true
  status:
    phase: Bound
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    conditions: [{type: NodeResizeError, status: 'True'}]
want: {conditions: [{type: NodeResizeError, status: 'True'}]}
reject: [{conditions: [{type: Resizing}]}]
