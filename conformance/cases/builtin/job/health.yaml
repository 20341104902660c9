# Model-labelled.
---
name: job-running-is-no-reason-to-fail-over
operation: health
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  status: {active: 2, startTime: '2026-05-04T09:00:00Z'}
want: {state: Progressing, healthy: true}
---
name: job-retrying-is-no-reason-to-fail-over
operation: health
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  status: {active: 1, failed: 2}
want: {state: Progressing, healthy: true}
---
name: job-suspended-is-no-reason-to-fail-over
operation: health
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {suspend: true}
  status: {conditions: [{type: Suspended, status: 'True', reason: JobSuspended}]}
want: {state: Suspended, healthy: true}
---
name: job-complete-is-healthy
operation: health
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  status:
    succeeded: 1
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached}
    - {type: Complete, status: 'True', reason: CompletionsReached}
want: {state: Healthy, healthy: true}
---
name: job-complete-and-then-suspended-is-healthy
operation: health
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {suspend: true}
  status:
    succeeded: 1
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached}
    - {type: Complete, status: 'True', reason: CompletionsReached}
want: {state: Healthy, healthy: true}
---
name: job-failing-is-degraded
operation: health
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  status:
    active: 1
    failed: 7
    conditions: [{type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, message: too many failures}]
want: {state: Degraded, healthy: false, message: too many failures}
---
name: job-failed-on-an-old-cluster-is-degraded
operation: health
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  status: {failed: 7, conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded}]}
want: {state: Degraded, healthy: false}
---
name: job-failing-while-suspended-is-degraded
operation: health
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {suspend: true}
  status:
    failed: 7
    conditions:
    - {type: Suspended, status: 'True', reason: JobSuspended}
    - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded}
want: {state: Degraded, healthy: false}
