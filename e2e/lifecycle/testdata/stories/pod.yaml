# reads: READY STATUS RESTARTS | wait | kstatus | health
# kstatus calls a finished Pod Current, even one that failed.
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: app}
  spec: {containers: [{name: app, image: "app:1"}]}
parts:
- &yes {status: "True", lastTransitionTime: "2025-03-01T10:00:00Z", observedGeneration: 70}
- &no {<<: *yes, status: "False", reason: ContainersNotReady}
- &scheduled {<<: *yes, type: PodScheduled}
- &initializing [*scheduled, {<<: *no, type: Initialized}, {<<: *no, type: ContainersReady}, {<<: *no, type: Ready}]
- &unready [*scheduled, {<<: *yes, type: Initialized}, {<<: *no, type: ContainersReady}, {<<: *no, type: Ready}]
- &ready [*scheduled, {<<: *yes, type: Initialized}, {<<: *yes, type: ContainersReady}, {<<: *yes, type: Ready}]
- &placed {observedGeneration: 70, qosClass: Burstable, startTime: "2025-03-01T10:00:00Z",
  hostIP: 192.0.2.1, hostIPs: [{ip: 192.0.2.1}], podIP: 10.1.0.5, podIPs: [{ip: 10.1.0.5}]}
- &app {name: app, image: "app:1", imageID: "", ready: false, started: false, restartCount: 0}
- &setup {<<: *app, name: setup}
- &up {running: {startedAt: "2025-03-01T10:01:00Z"}}
- &exited {terminated: {exitCode: 0, reason: Completed, startedAt: "2025-03-01T10:01:00Z", finishedAt: "2025-03-01T10:02:00Z"}}
- &crashed {terminated: {exitCode: 1, reason: Error, startedAt: "2025-03-01T10:01:00Z", finishedAt: "2025-03-01T10:02:00Z"}}
- &backOff {waiting: {reason: CrashLoopBackOff}}
- &serving {<<: *app, ready: true, started: true, state: *up}
- &afterInit {<<: *app, state: {waiting: {reason: PodInitializing}}}
statuses:
  unschedulable: {phase: Pending, qosClass: Burstable, conditions: [{<<: *no, type: PodScheduled, reason: Unschedulable}]}
  creating: {<<: *placed, phase: Pending, conditions: *unready, containerStatuses: [{<<: *app, state: {waiting: {reason: ContainerCreating}}}]}
  noImage: {<<: *placed, phase: Pending, conditions: *unready, containerStatuses: [{<<: *app, state: {waiting: {reason: ImagePullBackOff}}}]}
  running: &running {<<: *placed, phase: Running, conditions: *ready, containerStatuses: [*serving]}
  unready: &notReady {<<: *placed, phase: Running, conditions: *unready, containerStatuses: [{<<: *serving, ready: false}]}
  crashed: {<<: *notReady, containerStatuses: [{<<: *app, state: *crashed}]}
  crashLoop: {<<: *notReady, containerStatuses: [{<<: *app, restartCount: 3, state: *backOff, lastState: *crashed}]}
  restarted: {<<: *running, containerStatuses: [{<<: *serving, restartCount: 4, lastState: *crashed}]}
  succeeded: {<<: *notReady, phase: Succeeded, containerStatuses: [{<<: *app, state: *exited}]}
  failed: {<<: *notReady, phase: Failed, containerStatuses: [{<<: *app, state: *crashed}]}
  evicted: {phase: Failed, reason: Evicted, message: The node was low on memory., startTime: "2025-03-01T10:00:00Z"}
  # Before Kubernetes 1.29 there was no hostIPs.
  old: {phase: Running, hostIP: 192.0.2.1, podIP: 10.1.0.5, podIPs: [{ip: 10.1.0.5}], conditions: *ready, containerStatuses: [*serving]}
  initRuns: &init {<<: *placed, phase: Pending, conditions: *initializing, containerStatuses: [*afterInit],
    initContainerStatuses: [{<<: *setup, started: true, state: *up}]}
  initLoops: {<<: *init, initContainerStatuses: [{<<: *setup, restartCount: 2, state: *backOff, lastState: *crashed}]}
  initFailed: {<<: *init, phase: Failed, initContainerStatuses: [{<<: *setup, state: *crashed}]}
  initDone: {<<: *running, initContainerStatuses: [{<<: *setup, ready: true, state: *exited}]}
  sidecarUp: {<<: *running, initContainerStatuses: [{<<: *serving, name: setup}]}
  sidecarExited: {<<: *running, conditions: *unready, initContainerStatuses: [{<<: *setup, state: *exited}]}
  injected: {<<: *running, containerStatuses: [*serving, {<<: *serving, name: proxy}],
    initContainerStatuses: [{<<: *app, name: proxy-init, ready: true, state: *exited}]}
stories:
  restart always:
  - step: create
    reads: &pending 0/1 Pending 0 | - | InProgress | Progressing
  - step: apply failed
    members: {east: unschedulable, west: refusing}
    reads: *pending
  - step: silent member
    members: {east: running, west: silent}
    reads: *pending
  - step: containers start
    members: {west: creating}
    reads: 0/1 ContainerCreating 0 | - | InProgress | Progressing
  - step: not yet ready
    members: {west: unready}
    reads: 0/1 Running 0 | - | InProgress | Progressing
  - step: clock skew
    clocks: {west: 3h}
    members: {west: running}
    reads: &up1 1/1 Running 0 | Ready | Current | Healthy
    status: {podIP: "", qosClass: BestEffort, startTime: "2025-03-01T10:00:00Z"}
  - step: rollout to an image that is not there
    spec: {containers: [{name: app, image: "app:2"}]}
    members: {east: running, west: noImage}
    reads: 0/1 ImagePullBackOff 0 | - | InProgress | Degraded
  - step: stuck rollout
    members: {west: crashLoop}
    reads: 0/1 CrashLoopBackOff 3 | - | Failed | Degraded
  - step: completion
    members: {west: restarted}
    reads: &up4 1/1 Running 4 | Ready | Current | Healthy
  - step: stale member
    members: {west: stale}
    reads: 0/1 Running 4 | - | InProgress | Progressing
  - step: member removed, which leaves one whose address can be shown
    members: {west: removed}
    reads: *up4
    status: {podIP: 10.1.0.5, hostIP: 192.0.2.1}
  - step: member added late
    members: {north: creating}
    reads: 0/1 ContainerCreating 4 | - | InProgress | Progressing
    status: {podIP: "", hostIP: ""}
  - step: scale to zero
    members: {east: removed, north: removed}
    reads: 0/1 Pending 4 | - | InProgress | Progressing
  - step: the restarts are remembered
    members: {east: running}
    reads: *up4

  restart never:
  - step: create
    spec: {restartPolicy: Never}
    members: {east: succeeded, west: silent}
    reads: *pending
  - step: west runs after east has finished
    members: {west: running}
    reads: 0/1 Running 0 | - | InProgress | Progressing
  - step: completion
    members: {west: succeeded}
    reads: &completed 0/1 Completed 0 | - | Current | Healthy
  - step: member added late cannot make the container run again
    members: {north: running}
    reads: 0/1 Completed 0 | - | InProgress | Progressing
    status: {phase: Running}
  - step: but its failure shows
    members: {north: failed}
    reads: &error 0/1 Error 0 | - | Current | Degraded
  - step: no members are left
    members: {east: removed, west: removed, north: removed}
    reads: 0/1 Error 0 | - | InProgress | Progressing

  restart on failure:
  - step: create
    spec: {restartPolicy: OnFailure}
    members: {east: running, west: crashed}
    reads: 0/1 Error 0 | - | InProgress | Progressing
  - step: a failed container runs again
    members: {west: restarted}
    reads: *up4
  - step: completion
    members: {east: succeeded, west: succeeded}
    reads: 0/1 Completed 4 | - | Current | Healthy
  - step: member added late cannot make the container run again
    members: {north: running}
    reads: 0/1 Completed 4 | - | InProgress | Progressing

  eviction:
  - step: create
    members: {east: running, west: evicted}
    reads: 0/1 Evicted 0 | - | Current | Degraded
  - step: member removed
    members: {west: removed}
    reads: *up1

  one old member:
  - step: create
    members: {east: old}
    reads: *up1
    status: {hostIP: 192.0.2.1}

  containers that only a member has:
  - step: create
    members: {east: injected, west: injected}
    reads: *up1

  init containers:
  - step: create
    spec: {initContainers: [&setupSpec {name: setup, image: "setup:1"}]}
    members: {east: initDone, west: initRuns}
    reads: &initRuns 0/1 Init:0/1 0 | - | InProgress | Progressing
  - step: stuck rollout
    members: {west: initLoops}
    reads: 0/1 Init:CrashLoopBackOff 2 | - | InProgress | Degraded
  - step: completion
    members: {west: initDone}
    reads: *up1
  - step: member added late
    members: {north: initRuns}
    reads: 0/1 Init:0/1 2 | - | InProgress | Progressing

  init containers that run once:
  - step: create
    spec: {restartPolicy: Never, initContainers: [*setupSpec]}
    members: {east: initDone, west: initDone}
    reads: *up1
  - step: member added late
    members: {north: initRuns}
    reads: 0/1 PodInitializing 0 | - | InProgress | Progressing
  - step: its init container fails
    members: {north: initFailed}
    reads: 0/1 Init:Error 0 | - | Current | Degraded

  sidecar:
  - step: create
    spec: {restartPolicy: Never, initContainers: [{<<: *setupSpec, restartPolicy: Always}]}
    members: {east: sidecarUp, west: sidecarUp}
    reads: &bothUp 2/2 Running 0 | Ready | Current | Healthy
  - step: it exits everywhere
    members: {east: sidecarExited, west: sidecarExited}
    reads: 1/2 Running 0 | - | InProgress | Progressing
  - step: and runs again
    members: {east: sidecarUp, west: sidecarUp}
    reads: *bothUp
