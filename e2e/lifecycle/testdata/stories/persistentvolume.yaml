# reads: STATUS | wait | kstatus | health
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {generateName: data-}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    csi: {driver: disk.example.com, volumeHandle: data}
statuses:
  available: &at {phase: Available, lastPhaseTransitionTime: "2025-03-01T10:00:00Z"}
  bound: {<<: *at, phase: Bound}
  released: {<<: *at, phase: Released}
  failed: {<<: *at, phase: Failed, message: the disk is still attached}
stories:
  life:
  - step: create
    reads: &pending Pending | - | Current | Progressing
  - step: silent member
    members: {east: bound, west: silent}
    reads: *pending
  - step: apply failed
    members: {west: refusing}
    reads: *pending
  - step: rollout
    spec: {persistentVolumeReclaimPolicy: Delete}
    members: {east: bound, west: available}
    reads: Available | - | Current | Healthy
  - step: stale member
    members: {east: stale, west: bound}
    reads: *pending
  - step: completion
    members: {east: bound}
    reads: &bound Bound | Bound | Current | Healthy
  - step: clock skew
    clocks: {west: -3h}
    members: {west: bound}
    reads: *bound
  - step: member added late
    members: {north: silent}
    reads: *pending
  - step: stuck rollout
    members: {north: failed}
    reads: Failed | - | Current | Degraded
  - step: member removed
    members: {north: removed}
    reads: *bound
    status: {message: ""}
  - step: the claims go
    members: {east: released, west: released}
    reads: Released | - | Current | Progressing
  - step: scale to zero
    members: {east: removed, west: removed}
    reads: *pending
