# Model-labelled.
---
name: job-sums-its-counters
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- clusterName: east
  applied: true
  status: {active: 2, ready: 1, terminating: 1, succeeded: 1, failed: 2, startTime: '2026-05-04T09:00:00Z'}
- clusterName: west
  applied: true
  status: {active: 1, ready: 1, terminating: 2, succeeded: 2, failed: 3, startTime: '2026-05-04T09:00:00Z'}
want: {active: 3, ready: 2, terminating: 3, succeeded: 3, failed: 5}
reject:
- {conditions: [{type: Complete, status: 'True'}]}
- {conditions: [{type: Failed, status: 'True'}]}
- {conditions: [{type: SuccessCriteriaMet, status: 'True'}]}
---
name: job-start-time-is-the-earliest
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- {clusterName: east, applied: true, status: {active: 2, ready: 2, startTime: '2026-05-04T09:05:00Z'}}
- {clusterName: west, applied: true, status: {active: 2, ready: 2, startTime: '2026-05-04T09:02:00Z'}}
- {clusterName: north, applied: true}
want: {startTime: '2026-05-04T09:02:00Z'}
---
name: job-start-time-stays-the-prior
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
  status: {startTime: '2026-05-04T09:05:00Z'}
members:
- {clusterName: east, applied: true, status: {active: 2, ready: 2, startTime: '2026-05-04T09:02:00Z'}}
want: {startTime: '2026-05-04T09:05:00Z'}
---
name: job-without-members-gains-no-condition
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members: []
want: {conditions: null, startTime: null, completionTime: null}
---
name: job-with-only-silent-members-gains-no-condition
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- {clusterName: east, applied: true}
- {clusterName: west, applied: false, appliedMessage: denied by a policy}
want: {conditions: null, startTime: null}
---
name: job-stale-member-holds-completion-back
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- clusterName: east
  applied: true
  status:
    succeeded: 2
    startTime: '2026-05-04T09:00:00Z'
    completionTime: '2026-05-04T09:09:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached}
    - {type: Complete, status: 'True', reason: CompletionsReached}
- clusterName: west
  applied: true
  stale: true
  status:
    succeeded: 2
    startTime: '2026-05-04T09:00:00Z'
    completionTime: '2026-05-04T09:09:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached}
    - {type: Complete, status: 'True', reason: CompletionsReached}
want: {succeeded: 4, completionTime: null}
reject:
- {conditions: [{type: Complete, status: 'True'}]}
- {conditions: [{type: Failed, status: 'True'}]}
- {conditions: [{type: SuccessCriteriaMet, status: 'True'}]}
---
name: job-success-criteria-alone-do-not-complete-it
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- clusterName: east
  applied: true
  status:
    succeeded: 2
    startTime: '2026-05-04T09:00:00Z'
    completionTime: '2026-05-04T09:09:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached}
    - {type: Complete, status: 'True', reason: CompletionsReached}
- clusterName: west
  applied: true
  status:
    succeeded: 2
    terminating: 1
    startTime: '2026-05-04T09:00:00Z'
    conditions: [{type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached}]
want: {completionTime: null}
reject: [{conditions: [{type: Complete, status: 'True'}]}]
---
name: job-complete-is-frozen
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
  status:
    succeeded: 4
    startTime: '2026-05-04T09:00:00Z'
    completionTime: '2026-05-04T09:09:00Z'
    conditions: [{type: SuccessCriteriaMet, status: 'True'}, {type: Complete, status: 'True'}]
members:
- clusterName: east
  applied: true
  status:
    failed: 3
    startTime: '2026-05-04T09:00:00Z'
    conditions:
    - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded}
    - {type: Failed, status: 'True', reason: BackoffLimitExceeded}
- {clusterName: west, applied: true, status: {active: 2, ready: 2, startTime: '2026-05-04T09:00:00Z'}}
want:
  succeeded: 4
  startTime: '2026-05-04T09:00:00Z'
  completionTime: '2026-05-04T09:09:00Z'
  conditions: [{type: SuccessCriteriaMet, status: 'True'}, {type: Complete, status: 'True'}]
  active: 0
  failed: 0
reject: [{conditions: [{type: FailureTarget, status: 'True'}]}]
---
name: job-failed-is-frozen
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
  status:
    failed: 1
    startTime: '2026-05-04T09:00:00Z'
    conditions:
    - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded}
    - {type: Failed, status: 'True', reason: BackoffLimitExceeded}
members:
- clusterName: east
  applied: true
  status:
    succeeded: 2
    startTime: '2026-05-04T09:00:00Z'
    completionTime: '2026-05-04T09:09:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached}
    - {type: Complete, status: 'True', reason: CompletionsReached}
want:
  failed: 1
  startTime: '2026-05-04T09:00:00Z'
  conditions:
  - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded}
  - {type: Failed, status: 'True', reason: BackoffLimitExceeded}
  succeeded: 0
  completionTime: null
reject: [{conditions: [{type: Complete, status: 'True'}]}]
---
name: job-failure-target-names-the-clusters
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- clusterName: east
  applied: true
  status:
    failed: 1
    startTime: '2026-05-04T09:00:00Z'
    conditions:
    - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, message: too many failures}
    - {type: Failed, status: 'True', reason: BackoffLimitExceeded, message: too many failures}
- clusterName: north
  applied: true
  status:
    failed: 1
    startTime: '2026-05-04T09:00:00Z'
    conditions:
    - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, message: too many failures}
    - {type: Failed, status: 'True', reason: BackoffLimitExceeded, message: too many failures}
- {clusterName: west, applied: true, status: {active: 2, ready: 2, startTime: '2026-05-04T09:00:00Z'}}
want:
  conditions:
  - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, message: 'east, north: too many failures'}
reject:
- {conditions: [{type: Complete, status: 'True'}]}
- {conditions: [{type: Failed, status: 'True'}]}
- {conditions: [{type: SuccessCriteriaMet, status: 'True'}]}
---
name: job-failure-of-an-old-member-sets-failure-target
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- clusterName: east
  applied: true
  status:
    failed: 1
    startTime: '2026-05-04T09:00:00Z'
    conditions: [{type: Failed, status: 'True', reason: DeadlineExceeded}]
want:
  conditions:
  - {type: FailureTarget, status: 'True', reason: DeadlineExceeded}
  - {type: Failed, status: 'True', reason: DeadlineExceeded}
---
name: job-failure-target-alone-is-not-finished
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- clusterName: east
  applied: true
  status:
    failed: 1
    terminating: 1
    startTime: '2026-05-04T09:00:00Z'
    conditions: [{type: FailureTarget, status: 'True', reason: BackoffLimitExceeded}]
want: {conditions: [{type: FailureTarget, status: 'True', reason: BackoffLimitExceeded}]}
reject:
- {conditions: [{type: Complete, status: 'True'}]}
- {conditions: [{type: Failed, status: 'True'}]}
- {conditions: [{type: SuccessCriteriaMet, status: 'True'}]}
---
name: job-failed-waits-for-a-silent-member
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- clusterName: east
  applied: true
  status:
    failed: 1
    startTime: '2026-05-04T09:00:00Z'
    conditions:
    - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded}
    - {type: Failed, status: 'True', reason: BackoffLimitExceeded}
- {clusterName: west, applied: true}
want: {conditions: [{type: FailureTarget, status: 'True', reason: BackoffLimitExceeded}]}
reject:
- {conditions: [{type: Complete, status: 'True'}]}
- {conditions: [{type: Failed, status: 'True'}]}
- {conditions: [{type: SuccessCriteriaMet, status: 'True'}]}
---
name: job-completion-is-never-before-the-start
description: The member that gave the start time is gone, and the other's clock is behind.
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
  status: {startTime: '2026-05-04T09:20:00Z'}
members:
- clusterName: east
  applied: true
  status:
    succeeded: 2
    startTime: '2026-05-04T09:00:00Z'
    completionTime: '2026-05-04T09:03:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached}
    - {type: Complete, status: 'True', reason: CompletionsReached}
want:
  startTime: '2026-05-04T09:20:00Z'
  completionTime: '2026-05-04T09:20:00Z'
  conditions: [{type: SuccessCriteriaMet, status: 'True'}, {type: Complete, status: 'True'}]
---
name: job-finished-without-a-start-time-gets-one
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- {clusterName: east, applied: true, status: {conditions: [{type: Failed, status: 'True', reason: DeadlineExceeded}]}}
want: {conditions: [{type: Failed, status: 'True'}]}
reject: [{startTime: null}]
---
name: job-complete-without-times-gets-them
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- {clusterName: east, applied: true, status: {succeeded: 4, conditions: [{type: Complete, status: 'True'}]}}
want: {conditions: [{type: SuccessCriteriaMet, status: 'True'}, {type: Complete, status: 'True'}]}
reject: [{startTime: null}, {completionTime: null}]
---
name: job-finished-has-no-active-pods
description: Older members mark a Job Failed before its pods are gone.
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- clusterName: east
  applied: true
  status:
    failed: 1
    active: 1
    ready: 1
    terminating: 1
    startTime: '2026-05-04T09:00:00Z'
    conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded}]
- clusterName: west
  applied: true
  status:
    succeeded: 2
    startTime: '2026-05-04T09:00:00Z'
    completionTime: '2026-05-04T09:09:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached}
    - {type: Complete, status: 'True', reason: CompletionsReached}
want:
  active: 0
  ready: 0
  terminating: 0
  conditions:
  - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded}
  - {type: Failed, status: 'True', reason: BackoffLimitExceeded}
---
name: job-is-not-suspended-while-a-member-runs
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec:
    completions: 4
    parallelism: 4
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}
    suspend: true
members:
- {clusterName: east, applied: true, status: {conditions: [{type: Suspended, status: 'True', reason: JobSuspended}]}}
- {clusterName: west, applied: true, status: {active: 2, ready: 2, startTime: '2026-05-04T09:00:00Z'}}
want: {active: 2}
reject: [{conditions: [{type: Suspended, status: 'True'}]}]
---
name: job-is-not-suspended-while-a-member-is-silent
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec:
    completions: 4
    parallelism: 4
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}
    suspend: true
members:
- {clusterName: east, applied: true, status: {conditions: [{type: Suspended, status: 'True', reason: JobSuspended}]}}
- {clusterName: west, applied: true}
reject: [{conditions: [{type: Suspended, status: 'True'}]}]
---
name: job-complete-is-not-suspended
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec:
    completions: 4
    parallelism: 4
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}
    suspend: true
members:
- clusterName: east
  applied: true
  status:
    succeeded: 2
    startTime: '2026-05-04T09:00:00Z'
    completionTime: '2026-05-04T09:09:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached}
    - {type: Complete, status: 'True', reason: CompletionsReached}
- clusterName: west
  applied: true
  status:
    succeeded: 2
    startTime: '2026-05-04T09:00:00Z'
    completionTime: '2026-05-04T09:09:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached}
    - {type: Complete, status: 'True', reason: CompletionsReached}
want: {conditions: [{type: Complete, status: 'True'}]}
reject: [{conditions: [{type: Suspended, status: 'True'}]}]
---
name: job-indexes-are-united
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec:
    completions: 12
    parallelism: 4
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}
    completionMode: Indexed
    backoffLimitPerIndex: 1
members:
- {clusterName: east, applied: true, status: {succeeded: 4, completedIndexes: '0-2,7', startTime: '2026-05-04T09:00:00Z'}}
- clusterName: west
  applied: true
  status: {succeeded: 4, completedIndexes: '3,4,10,11', startTime: '2026-05-04T09:00:00Z'}
- {clusterName: north, applied: true}
want: {completedIndexes: '0-4,7,10,11'}
---
name: job-failed-indexes-are-taken-out-of-completed
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec:
    completions: 12
    parallelism: 4
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}
    completionMode: Indexed
    backoffLimitPerIndex: 1
members:
- {clusterName: east, applied: true, status: {completedIndexes: 0-6, failedIndexes: '9', startTime: '2026-05-04T09:00:00Z'}}
- {clusterName: west, applied: true, status: {completedIndexes: '9', failedIndexes: '3', startTime: '2026-05-04T09:00:00Z'}}
want: {completedIndexes: '0-2,4-6', failedIndexes: '3,9'}
---
name: job-that-is-not-indexed-has-no-indexes
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- {clusterName: east, applied: true, status: {active: 2, ready: 2, startTime: '2026-05-04T09:00:00Z'}}
want: {completedIndexes: null, failedIndexes: null}
---
name: job-duplicated-takes-the-minimum-of-succeeded-only
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, annotations: {statusfold.io/placement: Duplicated}}
  spec: {completions: 4, parallelism: 4, template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}
members:
- clusterName: east
  applied: true
  status: {active: 1, ready: 1, succeeded: 3, failed: 1, startTime: '2026-05-04T09:00:00Z'}
- clusterName: west
  applied: true
  status: {active: 3, ready: 2, succeeded: 1, failed: 2, startTime: '2026-05-04T09:00:00Z'}
want: {active: 4, ready: 3, succeeded: 1, failed: 3}
---
name: job-duplicated-takes-a-silent-member-as-zero
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, annotations: {statusfold.io/placement: Duplicated}}
  spec:
    completions: 12
    parallelism: 4
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}
    completionMode: Indexed
    backoffLimitPerIndex: 1
members:
- {clusterName: east, applied: true, status: {succeeded: 3, completedIndexes: 0-2, startTime: '2026-05-04T09:00:00Z'}}
- {clusterName: west, applied: true}
want: {succeeded: 0, completedIndexes: null}
---
name: job-duplicated-intersects-completed-and-unites-failed
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1, annotations: {statusfold.io/placement: Duplicated}}
  spec:
    completions: 12
    parallelism: 4
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}
    completionMode: Indexed
    backoffLimitPerIndex: 1
members:
- {clusterName: east, applied: true, status: {completedIndexes: 0-5, failedIndexes: '8', startTime: '2026-05-04T09:00:00Z'}}
- {clusterName: west, applied: true, status: {completedIndexes: 2-7, failedIndexes: '10', startTime: '2026-05-04T09:00:00Z'}}
want: {completedIndexes: 2-5, failedIndexes: '8,10'}
