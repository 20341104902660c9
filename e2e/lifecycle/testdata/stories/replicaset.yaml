# reads: DESIRED CURRENT READY | wait | kstatus | health
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: "app:1"}]}
statuses:
  starting: &starting {observedGeneration: 70, replicas: 2, fullyLabeledReplicas: 2}
  ready: {<<: *starting, readyReplicas: 2, availableReplicas: 2}
  overQuota:
    observedGeneration: 70
    replicas: 0
    conditions: [{type: ReplicaFailure, status: "True", reason: FailedCreate, message: exceeded quota, lastTransitionTime: "2025-03-01T10:00:00Z"}]
  empty: {observedGeneration: 70, replicas: 0}
stories:
  life:
  - step: create
    reads: 4 0 0 | - | InProgress | Progressing
    duplicated: {spec: {replicas: 2}, reads: 2 0 0 | - | InProgress | Progressing}
  - step: silent member
    members: {east: ready, west: silent}
    reads: 4 2 2 | - | InProgress | Progressing
    duplicated: {reads: 2 2 0 | - | InProgress | Progressing}
  - step: pods start
    members: {west: starting}
    reads: 4 4 2 | - | InProgress | Progressing
    duplicated: {reads: 2 2 0 | - | InProgress | Progressing}
  - step: ready
    members: {west: ready}
    reads: &done 4 4 4 | - | Current | Healthy
    duplicated: &allDone {reads: 2 2 2 | - | Current | Healthy}
  - step: rollout
    spec: {minReadySeconds: 5}
    members: {east: ready}
    reads: &unseen 4 4 4 | - | InProgress | Progressing
    duplicated: &allUnseen {reads: 2 2 2 | - | InProgress | Progressing}
  - step: apply failed
    members: {west: refusing}
    reads: *unseen
    duplicated: *allUnseen
  - step: stale member
    members: {west: stale}
    reads: *unseen
    duplicated: *allUnseen
  - step: stuck rollout
    members: {west: overQuota}
    reads: &stuck 4 2 2 | ReplicaFailure | InProgress | Degraded
    duplicated: &allStuck {reads: 2 2 0 | ReplicaFailure | InProgress | Degraded}
  - step: clock skew
    clocks: {west: 3h}
    members: {west: overQuota}
    reads: *stuck
    duplicated: *allStuck
  - step: completion
    members: {west: ready}
    reads: *done
    duplicated: *allDone
  - step: member added late
    spec: {replicas: 6}
    members: {east: ready, west: ready, north: starting}
    reads: 6 6 4 | - | InProgress | Progressing
    duplicated: {spec: {}, reads: 2 2 0 | - | InProgress | Progressing}
  - step: member removed
    spec: {replicas: 4}
    members: {east: ready, west: ready, north: removed}
    reads: *done
    duplicated: {<<: *allDone, spec: {}}
  - step: scale to zero
    spec: {replicas: 0}
    members: {east: empty, west: empty}
    reads: 0 0 0 | - | Current | Healthy
  - step: no members are left
    members: {east: removed, west: removed}
    reads: 0 0 0 | - | Current | Healthy
