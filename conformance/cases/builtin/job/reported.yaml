# Faults that users of multi-cluster and GitOps tools have reported, and their neighbours. Model-labelled.
---
name: job-failed-carries-failure-target
description: A failed Job needs FailureTarget next to Failed or the API server refuses the write.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    completions: 2
    parallelism: 2
    backoffLimit: 0
    template:
      metadata:
        labels: {app: cart}
      spec:
        containers:
        - {name: main, image: 'registry.example/main:1'}
        restartPolicy: Never
members:
- clusterName: east
  applied: true
  status:
    failed: 1
    startTime: '2026-03-02T10:00:00Z'
    conditions:
    - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, message: reported by the member, lastTransitionTime: '2026-03-02T10:05:00Z'}
    - {type: Failed, status: 'True', reason: BackoffLimitExceeded, message: reported by the member, lastTransitionTime: '2026-03-02T10:05:00Z'}
- clusterName: west
  applied: true
  status:
    succeeded: 1
    startTime: '2026-03-02T10:01:00Z'
    completionTime: '2026-03-02T10:04:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:04:00Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:04:00Z'}
want:
  failed: 1
  succeeded: 1
  active: 0
  startTime: '2026-03-02T10:00:00Z'
  completionTime: null
  conditions:
  - {type: FailureTarget, status: 'True'}
  - {type: Failed, status: 'True'}
reject:
- conditions:
  - {type: Complete, status: 'True'}
---
name: job-not-terminal-while-a-member-still-runs
description: The API server refuses a finished Job that has active pods, so Failed must wait for the running member.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    completions: 2
    parallelism: 2
    backoffLimit: 0
    template:
      metadata:
        labels: {app: cart}
      spec:
        containers:
        - {name: main, image: 'registry.example/main:1'}
        restartPolicy: Never
members:
- clusterName: east
  applied: true
  status:
    failed: 1
    startTime: '2026-03-02T10:00:00Z'
    conditions:
    - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, message: reported by the member, lastTransitionTime: '2026-03-02T10:05:00Z'}
    - {type: Failed, status: 'True', reason: BackoffLimitExceeded, message: reported by the member, lastTransitionTime: '2026-03-02T10:05:00Z'}
- clusterName: west
  applied: true
  status: {active: 1, startTime: '2026-03-02T10:01:00Z'}
want:
  active: 1
  failed: 1
  completionTime: null
  conditions:
  - {type: FailureTarget, status: 'True'}
reject:
- conditions:
  - {type: Complete, status: 'True'}
- conditions:
  - {type: Failed, status: 'True'}
---
name: job-complete-carries-success-criteria-met
description: A completed Job needs SuccessCriteriaMet next to Complete or the API server refuses the write.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    completions: 2
    parallelism: 2
    backoffLimit: 0
    template:
      metadata:
        labels: {app: cart}
      spec:
        containers:
        - {name: main, image: 'registry.example/main:1'}
        restartPolicy: Never
members:
- clusterName: east
  applied: true
  status:
    succeeded: 1
    startTime: '2026-03-02T10:00:00Z'
    completionTime: '2026-03-02T10:03:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:03:00Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:03:00Z'}
- clusterName: west
  applied: true
  status:
    succeeded: 1
    startTime: '2026-03-02T10:01:00Z'
    completionTime: '2026-03-02T10:04:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:04:00Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:04:00Z'}
want:
  succeeded: 2
  conditions:
  - {type: SuccessCriteriaMet, status: 'True'}
  - {type: Complete, status: 'True'}
reject:
- conditions:
  - {type: Failed, status: 'True'}
---
name: job-not-complete-while-a-member-is-silent
description: A Job is not complete until every member has reported completion.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    completions: 2
    parallelism: 2
    backoffLimit: 0
    template:
      metadata:
        labels: {app: cart}
      spec:
        containers:
        - {name: main, image: 'registry.example/main:1'}
        restartPolicy: Never
members:
- clusterName: east
  applied: true
  status:
    succeeded: 1
    startTime: '2026-03-02T10:00:00Z'
    completionTime: '2026-03-02T10:03:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:03:00Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:03:00Z'}
- {clusterName: west, applied: true}
want: {succeeded: 1, completionTime: null}
reject:
- conditions:
  - {type: Complete, status: 'True'}
- conditions:
  - {type: Failed, status: 'True'}
---
name: job-times-span-all-members
description: A finished Job runs from the earliest member start to the latest member completion.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    completions: 3
    parallelism: 2
    backoffLimit: 0
    template:
      metadata:
        labels: {app: cart}
      spec:
        containers:
        - {name: main, image: 'registry.example/main:1'}
        restartPolicy: Never
members:
- clusterName: east
  applied: true
  status:
    succeeded: 1
    startTime: '2026-03-02T10:02:00Z'
    completionTime: '2026-03-02T10:09:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:09:00Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:09:00Z'}
- clusterName: north
  applied: true
  status:
    succeeded: 1
    startTime: '2026-03-02T10:01:00Z'
    completionTime: '2026-03-02T10:04:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:04:00Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:04:00Z'}
- clusterName: west
  applied: true
  status:
    succeeded: 1
    startTime: '2026-03-02T10:03:00Z'
    completionTime: '2026-03-02T10:06:00Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:06:00Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, message: reported by the member, lastTransitionTime: '2026-03-02T10:06:00Z'}
want: {startTime: '2026-03-02T10:01:00Z', completionTime: '2026-03-02T10:09:00Z'}
---
name: job-failed-is-unhealthy
description: A failed Job must read as unhealthy so that failover can act.
operation: health
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    completions: 2
    parallelism: 2
    backoffLimit: 0
    template:
      metadata:
        labels: {app: cart}
      spec:
        containers:
        - {name: main, image: 'registry.example/main:1'}
        restartPolicy: Never
  status:
    failed: 1
    startTime: '2026-03-02T10:00:00Z'
    conditions:
    - {type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, message: reported by the member, lastTransitionTime: '2026-03-02T10:05:00Z'}
    - {type: Failed, status: 'True', reason: BackoffLimitExceeded, message: reported by the member, lastTransitionTime: '2026-03-02T10:05:00Z'}
want: {healthy: false}
---
name: job-finds-service-account
description: Pods cannot be created in a member that lacks their ServiceAccount.
operation: dependencies
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    completions: 2
    parallelism: 2
    backoffLimit: 0
    template:
      metadata:
        labels: {app: cart}
      spec:
        containers:
        - {name: main, image: 'registry.example/main:1'}
        restartPolicy: Never
        serviceAccountName: cart-runner
want:
- {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: cart-runner}
---
name: job-without-members-is-not-complete
description: A Job that is not placed yet must not finish, because a finished Job is frozen.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    completions: 3
    parallelism: 2
    backoffLimit: 0
    template:
      metadata:
        labels: {app: cart}
      spec:
        containers:
        - {name: main, image: 'registry.example/main:1'}
        restartPolicy: Never
members: []
want: {completionTime: null}
reject:
- conditions:
  - {type: SuccessCriteriaMet, status: 'True'}
- conditions:
  - {type: Complete, status: 'True'}
- conditions:
  - {type: Failed, status: 'True'}
