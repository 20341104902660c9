# reads: READY UP-TO-DATE | rollout status | wait | kstatus | health
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: "app:1"}]}
parts:
- &at {lastUpdateTime: "2025-03-01T10:00:00Z", lastTransitionTime: "2025-03-01T10:00:00Z"}
- &available {<<: *at, type: Available, status: "True", reason: MinimumReplicasAvailable}
- &unavailable {<<: *at, type: Available, status: "False", reason: MinimumReplicasUnavailable}
- &updating {<<: *at, type: Progressing, status: "True", reason: ReplicaSetUpdated}
- &complete {<<: *at, type: Progressing, status: "True", reason: NewReplicaSetAvailable}
- &timedOut {<<: *at, type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: web-5d8 has timed out}
- &quota {<<: *at, type: ReplicaFailure, status: "True", reason: FailedCreate, message: exceeded quota}
statuses:
  starting: {observedGeneration: 70, replicas: 2, updatedReplicas: 2, unavailableReplicas: 2, conditions: [*unavailable, *updating]}
  ready: &ready {observedGeneration: 70, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2, conditions: [*available, *complete]}
  unobserved: {<<: *ready, observedGeneration: 69}
  rolling: &rolling {<<: *ready, replicas: 3, updatedReplicas: 1, unavailableReplicas: 1, conditions: [*available, *updating]}
  stuck: {<<: *rolling, conditions: [*available, *timedOut]}
  overQuota: {observedGeneration: 70, unavailableReplicas: 2, conditions: [*unavailable, *updating, *quota]}
  empty: {observedGeneration: 70, conditions: [*available, *complete]}
stories:
  life:
  - step: create
    reads: 0/4 0 | waiting | - | InProgress | Progressing
    duplicated: {spec: {replicas: 2}, reads: 0/2 0 | waiting | - | InProgress | Progressing}
  - step: silent member
    members: {east: ready, west: silent}
    reads: 2/4 2 | waiting | - | InProgress | Progressing
    duplicated: {reads: 0/2 0 | waiting | - | InProgress | Progressing}
  - step: pods start
    members: {west: starting}
    reads: 2/4 4 | waiting | - | InProgress | Progressing
    duplicated: {reads: 0/2 2 | waiting | - | InProgress | Progressing}
  - step: clock skew
    clocks: {west: -3h}
    members: {west: ready}
    reads: &done 4/4 4 | done | Available | Current | Healthy
    duplicated: &allDone {reads: 2/2 2 | done | Available | Current | Healthy}
  - step: rollout that no member has seen
    spec: {template: {spec: {containers: [{name: app, image: "app:2"}]}}}
    # kubectl wait takes no condition from a status whose observedGeneration is behind.
    reads: &unseen 4/4 4 | waiting | - | InProgress | Progressing
    status: {observedGeneration: 1}
    duplicated: &allUnseen {reads: 2/2 2 | waiting | - | InProgress | Progressing}
  - step: apply failed in west, while east finishes
    members: {east: ready, west: refusing}
    reads: *unseen
    duplicated: *allUnseen
  - step: west has the spec, but its controller has not seen it
    members: {west: unobserved}
    reads: *unseen
    duplicated: *allUnseen
  - step: rollout reaches west
    members: {west: rolling}
    reads: 4/4 3 | waiting | Available | InProgress | Progressing
    status: {observedGeneration: 2}
    duplicated: {reads: 2/2 1 | waiting | Available | InProgress | Progressing}
  - step: stuck rollout
    members: {west: stuck}
    reads: 4/4 3 | failed | Available | Failed | Degraded
    duplicated: {reads: 2/2 1 | failed | Available | Failed | Degraded}
  - step: a fix is not blamed for the rollout before it
    spec: {template: {spec: {containers: [{name: app, image: "app:3"}]}}}
    members: {east: ready}
    reads: 4/4 3 | waiting | - | InProgress | Progressing
    duplicated: {reads: 2/2 1 | waiting | - | InProgress | Progressing}
  - step: completion
    members: {west: ready}
    reads: *done
    duplicated: *allDone
  - step: stale member
    members: {west: stale}
    reads: 4/4 4 | done | - | InProgress | Progressing
    duplicated: {reads: 2/2 2 | done | - | InProgress | Progressing}
  - step: member added late
    spec: {replicas: 6}
    members: {east: ready, west: ready, north: silent}
    reads: 4/6 4 | waiting | - | InProgress | Progressing
    duplicated: {spec: {}, reads: 0/2 0 | waiting | - | InProgress | Progressing}
  - step: it cannot create pods
    members: {north: overQuota}
    reads: 4/6 4 | waiting | - | InProgress | Degraded
    duplicated: {reads: 0/2 0 | waiting | - | InProgress | Degraded}
  - step: member removed
    spec: {replicas: 4}
    members: {east: ready, west: ready, north: removed}
    reads: *done
    duplicated: {<<: *allDone, spec: {}}
  - step: scale to zero
    spec: {replicas: 0}
    members: {east: empty, west: empty}
    reads: 0/0 0 | done | Available | Current | Healthy
  - step: no members are left
    members: {east: removed, west: removed}
    reads: 0/0 0 | done | Available | Current | Healthy
  - step: scale up before there are members
    spec: {replicas: 2}
    reads: 0/2 0 | waiting | - | InProgress | Progressing
