# Each `want` was accepted by kube-apiserver 1.34 and read correctly by kubectl and kstatus. Model-labelled.
---
name: job-failed-in-one-member-while-another-runs
description: Failed is refused while pods are active, so the hub shows FailureTarget alone.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: fails, namespace: default, generation: 1}
  spec:
    completions: 4
    parallelism: 2
    backoffLimit: 1
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:1'}
        restartPolicy: Never
  status:
    conditions:
    - {type: FailureTarget, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-12-25T12:00:00Z', reason: BackoffLimitExceeded,
      message: 'east: Job has reached the specified backoff limit'}
    startTime: '2026-12-25T10:00:00Z'
    active: 1
    failed: 2
    terminating: 1
    ready: 1
members:
- clusterName: east
  applied: true
  status:
    failed: 2
    conditions:
    - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit,
      lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Failed, status: 'True', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit, lastTransitionTime: '2026-12-25T10:01:00Z'}
    startTime: '2026-12-25T10:00:00Z'
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
- clusterName: west
  applied: true
  status:
    active: 1
    succeeded: 1
    startTime: '2026-12-25T10:01:00Z'
    ready: 1
    terminating: 0
    uncountedTerminatedPods: {}
want:
  active: 1
  ready: 1
  succeeded: 1
  failed: 2
  completionTime: null
  conditions:
  - {type: FailureTarget, status: 'True'}
reject:
- conditions:
  - {type: Failed, status: 'True'}
- conditions:
  - {type: Complete, status: 'True'}
---
name: job-failed-everywhere-carries-failure-target
description: Failed is refused without FailureTarget and startTime, and both may arrive in the same write.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: allfail, namespace: default, generation: 1}
  spec:
    completions: 4
    parallelism: 2
    backoffLimit: 1
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:1'}
        restartPolicy: Never
members:
- clusterName: east
  applied: true
  status:
    failed: 2
    conditions:
    - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit,
      lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Failed, status: 'True', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit, lastTransitionTime: '2026-12-25T10:01:00Z'}
    startTime: '2026-12-25T10:00:00Z'
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
- clusterName: west
  applied: true
  status:
    failed: 2
    conditions:
    - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit,
      lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Failed, status: 'True', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit, lastTransitionTime: '2026-12-25T10:01:00Z'}
    startTime: '2026-12-25T10:01:00Z'
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
want:
  failed: 4
  startTime: '2026-12-25T10:00:00Z'
  completionTime: null
  conditions:
  - {type: FailureTarget, status: 'True'}
  - {type: Failed, status: 'True'}
reject:
- conditions:
  - {type: Complete, status: 'True'}
---
name: job-counters-and-start-time-survive-member-removal
description: succeeded and failed may not decrease and startTime may not move.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: removed, namespace: default, generation: 1}
  spec:
    completions: 4
    parallelism: 2
    backoffLimit: 1
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:1'}
        restartPolicy: Never
  status: {startTime: '2026-12-25T10:00:00Z', active: 2, succeeded: 2, failed: 1, terminating: 0, ready: 2}
members:
- clusterName: west
  applied: true
  status:
    active: 1
    succeeded: 1
    startTime: '2026-12-25T10:01:00Z'
    ready: 1
    terminating: 0
    uncountedTerminatedPods: {}
want: {active: 1, succeeded: 2, failed: 1, startTime: '2026-12-25T10:00:00Z'}
---
name: job-completes-when-every-member-has
description: The hub runs from the earliest start to the latest completion.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: ok, namespace: default, generation: 1}
  spec:
    completions: 4
    parallelism: 2
    backoffLimit: 1
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:1'}
        restartPolicy: Never
  status: {startTime: '2026-12-25T10:00:00Z', succeeded: 4, terminating: 1, ready: 0}
members:
- clusterName: east
  applied: true
  status:
    succeeded: 2
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, message: Reached expected number of succeeded
        pods, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, message: Reached expected number of succeeded pods, lastTransitionTime: '2026-12-25T10:01:00Z'}
    startTime: '2026-12-25T10:00:00Z'
    completionTime: '2026-12-25T10:05:00Z'
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
- clusterName: west
  applied: true
  status:
    succeeded: 2
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, message: Reached expected number of succeeded
        pods, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, message: Reached expected number of succeeded pods, lastTransitionTime: '2026-12-25T10:01:00Z'}
    startTime: '2026-12-25T10:01:00Z'
    completionTime: '2026-12-25T10:09:00Z'
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
want:
  succeeded: 4
  startTime: '2026-12-25T10:00:00Z'
  completionTime: '2026-12-25T10:09:00Z'
  conditions:
  - {type: SuccessCriteriaMet, status: 'True'}
  - {type: Complete, status: 'True'}
---
name: job-complete-from-member-without-success-criteria-met
description: The hub demands SuccessCriteriaMet even when an older member reports only Complete.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: oldmember, namespace: default, generation: 1}
  spec:
    completions: 4
    parallelism: 2
    backoffLimit: 1
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:1'}
        restartPolicy: Never
members:
- clusterName: east
  applied: true
  status:
    succeeded: 2
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, message: Reached expected number of succeeded
        pods, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, message: Reached expected number of succeeded pods, lastTransitionTime: '2026-12-25T10:01:00Z'}
    startTime: '2026-12-25T10:00:00Z'
    completionTime: '2026-12-25T10:05:00Z'
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
- clusterName: west
  applied: true
  status:
    succeeded: 2
    conditions:
    - {type: Complete, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    startTime: '2026-12-25T10:01:00Z'
    completionTime: '2026-12-25T10:09:00Z'
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
want:
  succeeded: 4
  completionTime: '2026-12-25T10:09:00Z'
  conditions:
  - {type: SuccessCriteriaMet, status: 'True'}
  - {type: Complete, status: 'True'}
---
name: job-suspended-when-every-unfinished-member-is
description: kubectl get prints Running for a suspended Job unless the Suspended condition is there.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: susp, namespace: default, generation: 3}
  spec:
    completions: 4
    parallelism: 2
    backoffLimit: 1
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:1'}
        restartPolicy: Never
    suspend: true
  status:
    conditions:
    - {type: Suspended, status: 'False', lastProbeTime: null, lastTransitionTime: '2026-12-25T12:00:00Z', reason: JobResumed}
    startTime: '2026-12-25T10:02:00Z'
    active: 2
    terminating: 0
    ready: 2
members:
- clusterName: east
  applied: true
  status:
    succeeded: 2
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, message: Reached expected number of succeeded
        pods, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, message: Reached expected number of succeeded pods, lastTransitionTime: '2026-12-25T10:01:00Z'}
    startTime: '2026-12-25T10:02:00Z'
    completionTime: '2026-12-25T10:04:00Z'
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
- clusterName: west
  applied: true
  status:
    succeeded: 1
    conditions:
    - {type: Suspended, status: 'True', reason: JobSuspended, message: Job suspended, lastTransitionTime: '2026-12-25T10:01:00Z'}
    startTime: '2026-12-25T10:03:00Z'
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
want:
  succeeded: 3
  startTime: '2026-12-25T10:02:00Z'
  conditions:
  - {type: Suspended, status: 'True'}
reject:
- conditions:
  - {type: Complete, status: 'True'}
---
name: job-duplicated-indexes-intersect
description: An index is complete when it is complete in every member.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: indexed
    namespace: default
    generation: 1
    annotations: {statusfold.io/placement: Duplicated}
  spec:
    completions: 4
    parallelism: 2
    backoffLimit: 1
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:1'}
        restartPolicy: Never
    completionMode: Indexed
members:
- clusterName: east
  applied: true
  status:
    active: 1
    succeeded: 3
    startTime: '2026-12-25T10:00:00Z'
    ready: 1
    terminating: 0
    uncountedTerminatedPods: {}
    completedIndexes: 0-2
- clusterName: west
  applied: true
  status:
    active: 2
    succeeded: 2
    startTime: '2026-12-25T10:01:00Z'
    ready: 2
    terminating: 0
    uncountedTerminatedPods: {}
    completedIndexes: 0,2
want: {active: 3, succeeded: 2, completedIndexes: '0,2'}
---
name: job-duplicated-failed-index-is-not-completed
description: completedIndexes and failedIndexes may not overlap.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: perindex
    namespace: default
    generation: 1
    annotations: {statusfold.io/placement: Duplicated}
  spec:
    completions: 4
    parallelism: 2
    backoffLimit: 1
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:1'}
        restartPolicy: Never
    completionMode: Indexed
    backoffLimitPerIndex: 0
members:
- clusterName: east
  applied: true
  status:
    succeeded: 4
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, message: Reached expected number of succeeded
        pods, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, message: Reached expected number of succeeded pods, lastTransitionTime: '2026-12-25T10:01:00Z'}
    startTime: '2026-12-25T10:00:00Z'
    completionTime: '2026-12-25T10:09:00Z'
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
    completedIndexes: 0-3
    failedIndexes: ''
- clusterName: west
  applied: true
  status:
    succeeded: 3
    failed: 1
    conditions:
    - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit,
      lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Failed, status: 'True', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit, lastTransitionTime: '2026-12-25T10:01:00Z'}
    startTime: '2026-12-25T10:01:00Z'
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
    completedIndexes: 0,2,3
    failedIndexes: '1'
want:
  completedIndexes: 0,2,3
  failedIndexes: '1'
  conditions:
  - {type: FailureTarget, status: 'True'}
  - {type: Failed, status: 'True'}
