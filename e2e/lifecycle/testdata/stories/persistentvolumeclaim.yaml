# reads: STATUS CAPACITY ACCESS MODES | wait | kstatus | health
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
  spec:
    # Without a volume's name, kubectl prints neither capacity nor access modes.
    volumeName: data
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
statuses:
  pending: {phase: Pending}
  bound: &bound {phase: Bound, accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}
  generous: {phase: Bound, accessModes: [ReadWriteMany, ReadWriteOnce], capacity: {storage: 1536Mi}}
  resizing: {<<: *bound, conditions: [{type: Resizing, status: "True", lastTransitionTime: "2025-03-01T10:00:00Z"}]}
  resizeError:
    <<: *bound
    conditions: [{type: ControllerResizeError, status: "True", message: out of space, lastTransitionTime: "2025-03-01T10:00:00Z"}]
  resized: {<<: *bound, capacity: {storage: 2Gi}}
  lost: {<<: *bound, phase: Lost}
stories:
  life:
  - step: create
    reads: &pending Pending 0 - | - | InProgress | Progressing
  - step: silent member
    members: {east: generous, west: silent}
    reads: *pending
  - step: apply failed
    members: {west: refusing}
    reads: *pending
  - step: stale member
    members: {east: stale, west: bound}
    reads: *pending
  - step: both are bound
    members: {east: generous}
    reads: Bound 1Gi RWO | Bound | Current | Healthy
  - step: rollout of a larger size
    members: {east: resized, west: resizing}
    reads: &resizing Bound 1Gi RWO | Resizing Bound | Current | Healthy
  - step: clock skew
    clocks: {west: -3h}
    members: {west: resizing}
    reads: *resizing
  - step: stuck rollout
    members: {west: resizeError}
    reads: Bound 1Gi RWO | Bound | Current | Healthy
    status: {conditions: [{type: ControllerResizeError, status: "True"}]}
  - step: completion
    members: {west: resized}
    reads: &done Bound 2Gi RWO | Bound | Current | Healthy
    status: {conditions: []}
  - step: member added late
    members: {north: pending}
    reads: *pending
  - step: it loses its volume
    members: {north: lost}
    reads: Lost 0 - | - | InProgress | Degraded
  - step: member removed
    members: {north: removed}
    reads: *done
  - step: scale to zero
    members: {east: removed, west: removed}
    reads: *pending
