# reads: ACTIVE | wait | kstatus | health
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: backup}
  spec:
    schedule: "0 * * * *"
    jobTemplate:
      spec:
        template:
          spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}
parts:
- &first {apiVersion: batch/v1, kind: Job, namespace: default, name: backup-29013720}
- &second {<<: *first, name: backup-29013780}
statuses:
  running: {active: [*first], lastScheduleTime: "2025-03-01T10:00:00Z"}
  overrun: {active: [*first, *second], lastScheduleTime: "2025-03-01T11:00:00Z"}
  idle: {lastScheduleTime: "2025-03-01T11:00:00Z", lastSuccessfulTime: "2025-03-01T11:05:00Z"}
stories:
  life:
  - step: create
    reads: 0 | - | Current | Healthy
  - step: silent member
    members: {east: running, west: silent}
    reads: 1 | - | Current | Healthy
  - step: rollout
    spec: {startingDeadlineSeconds: 60}
    members: {east: running, west: running}
    reads: 2 | - | Current | Healthy
  - step: apply failed
    members: {west: refusing}
    reads: 2 | - | Current | Healthy
  - step: stuck rollout
    members: {west: overrun}
    reads: 3 | - | Current | Healthy
  - step: stale member
    members: {west: stale}
    reads: 3 | - | Current | Healthy
  - step: completion
    members: {east: idle, west: idle}
    reads: 0 | Success | Current | Healthy
  - step: clock skew
    clocks: {west: 3h}
    members: {west: idle}
    reads: 0 | Success | Current | Healthy
    status: &latest {lastScheduleTime: "2025-03-01T14:00:00Z", lastSuccessfulTime: "2025-03-01T14:05:00Z"}
  - step: member removed
    members: {west: removed}
    reads: 0 | Success | Current | Healthy
    status: *latest
  - step: member added late
    members: {north: running}
    reads: 1 | Success | Current | Healthy
    status: *latest
  - step: scale to zero
    spec: {suspend: true}
    members: {east: removed, north: removed}
    reads: 0 | Success | Current | Suspended
    status: *latest
