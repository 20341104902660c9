# Generated inputs; `want` is what Karmada (2026-08) returned, on the fields where the two must agree.
---
name: job-1
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
        restartPolicy: Never
members:
- clusterName: eu-1
  applied: true
  status: {active: 3, succeeded: 1, failed: 2, startTime: '2026-05-04T08:11:30Z'}
- clusterName: north
  applied: true
  status: {active: 2, failed: 2, startTime: '2026-05-04T11:00:12Z'}
- clusterName: south
  applied: true
  status: {active: 3, failed: 1, startTime: '2026-05-04T10:25:13Z'}
- clusterName: east
  applied: true
  status: {active: 1, failed: 1, startTime: '2026-05-04T08:05:48Z'}
want: {active: 9, succeeded: 1, failed: 6, startTime: '2026-05-04T08:05:48Z', completionTime: null}
reject:
- conditions:
  - {type: Complete, status: 'True'}
- conditions:
  - {type: Failed, status: 'True'}
---
name: job-2
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
        restartPolicy: Never
members:
- clusterName: ap-1
  applied: true
  status:
    succeeded: 2
    failed: 2
    startTime: '2026-05-04T09:55:49Z'
    completionTime: '2026-05-04T13:06:04Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T13:06:04Z', lastTransitionTime: '2026-05-04T13:06:04Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T13:06:04Z', lastTransitionTime: '2026-05-04T13:06:04Z'}
- clusterName: north
  applied: true
  status:
    succeeded: 2
    startTime: '2026-05-04T10:33:20Z'
    completionTime: '2026-05-04T14:33:57Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:33:57Z', lastTransitionTime: '2026-05-04T14:33:57Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:33:57Z', lastTransitionTime: '2026-05-04T14:33:57Z'}
- clusterName: eu-2
  applied: true
  status:
    succeeded: 3
    failed: 1
    startTime: '2026-05-04T09:11:20Z'
    completionTime: '2026-05-04T15:13:50Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T15:13:50Z', lastTransitionTime: '2026-05-04T15:13:50Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T15:13:50Z', lastTransitionTime: '2026-05-04T15:13:50Z'}
want:
  active: null
  succeeded: 7
  failed: 3
  startTime: '2026-05-04T09:11:20Z'
  completionTime: '2026-05-04T15:13:50Z'
  conditions:
  - {type: Complete, status: 'True'}
  - {type: SuccessCriteriaMet, status: 'True'}
---
name: job-3
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
        restartPolicy: Never
members:
- clusterName: ap-1
  applied: true
  status:
    succeeded: 1
    failed: 1
    startTime: '2026-05-04T10:38:55Z'
    completionTime: '2026-05-04T15:23:17Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T15:23:17Z', lastTransitionTime: '2026-05-04T15:23:17Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T15:23:17Z', lastTransitionTime: '2026-05-04T15:23:17Z'}
- clusterName: west
  applied: true
  status:
    succeeded: 2
    startTime: '2026-05-04T10:29:44Z'
    completionTime: '2026-05-04T14:31:15Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:31:15Z', lastTransitionTime: '2026-05-04T14:31:15Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:31:15Z', lastTransitionTime: '2026-05-04T14:31:15Z'}
- clusterName: north
  applied: true
  status:
    succeeded: 1
    failed: 2
    startTime: '2026-05-04T09:39:17Z'
    completionTime: '2026-05-04T16:09:22Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T16:09:22Z', lastTransitionTime: '2026-05-04T16:09:22Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T16:09:22Z', lastTransitionTime: '2026-05-04T16:09:22Z'}
- clusterName: south
  applied: true
  status:
    succeeded: 3
    failed: 1
    startTime: '2026-05-04T11:17:09Z'
    completionTime: '2026-05-04T17:06:21Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:06:21Z', lastTransitionTime: '2026-05-04T17:06:21Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:06:21Z', lastTransitionTime: '2026-05-04T17:06:21Z'}
want:
  active: null
  succeeded: 7
  failed: 4
  startTime: '2026-05-04T09:39:17Z'
  completionTime: '2026-05-04T17:06:21Z'
  conditions:
  - {type: Complete, status: 'True'}
  - {type: SuccessCriteriaMet, status: 'True'}
---
name: job-4
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
        restartPolicy: Never
members:
- clusterName: west
  applied: true
  status:
    succeeded: 4
    startTime: '2026-05-04T09:06:26Z'
    completionTime: '2026-05-04T17:15:41Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:15:41Z', lastTransitionTime: '2026-05-04T17:15:41Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:15:41Z', lastTransitionTime: '2026-05-04T17:15:41Z'}
- clusterName: edge-1
  applied: true
  status:
    succeeded: 1
    failed: 2
    startTime: '2026-05-04T08:45:44Z'
    completionTime: '2026-05-04T14:51:59Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:51:59Z', lastTransitionTime: '2026-05-04T14:51:59Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:51:59Z', lastTransitionTime: '2026-05-04T14:51:59Z'}
- clusterName: north
  applied: true
  status:
    succeeded: 1
    startTime: '2026-05-04T08:43:40Z'
    completionTime: '2026-05-04T15:50:47Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T15:50:47Z', lastTransitionTime: '2026-05-04T15:50:47Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T15:50:47Z', lastTransitionTime: '2026-05-04T15:50:47Z'}
- clusterName: edge-2
  applied: true
  status:
    succeeded: 4
    startTime: '2026-05-04T11:05:26Z'
    completionTime: '2026-05-04T17:14:22Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:14:22Z', lastTransitionTime: '2026-05-04T17:14:22Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:14:22Z', lastTransitionTime: '2026-05-04T17:14:22Z'}
want:
  active: null
  succeeded: 10
  failed: 2
  startTime: '2026-05-04T08:43:40Z'
  completionTime: '2026-05-04T17:15:41Z'
  conditions:
  - {type: Complete, status: 'True'}
  - {type: SuccessCriteriaMet, status: 'True'}
---
name: job-5
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
        restartPolicy: Never
members:
- clusterName: us-1
  applied: true
  status:
    succeeded: 1
    startTime: '2026-05-04T08:09:31Z'
    completionTime: '2026-05-04T17:35:19Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:35:19Z', lastTransitionTime: '2026-05-04T17:35:19Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:35:19Z', lastTransitionTime: '2026-05-04T17:35:19Z'}
- clusterName: ap-1
  applied: true
  status:
    succeeded: 1
    startTime: '2026-05-04T11:12:55Z'
    completionTime: '2026-05-04T17:41:58Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:41:58Z', lastTransitionTime: '2026-05-04T17:41:58Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:41:58Z', lastTransitionTime: '2026-05-04T17:41:58Z'}
- clusterName: eu-2
  applied: true
  status:
    succeeded: 4
    failed: 1
    startTime: '2026-05-04T10:37:38Z'
    completionTime: '2026-05-04T17:10:49Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:10:49Z', lastTransitionTime: '2026-05-04T17:10:49Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:10:49Z', lastTransitionTime: '2026-05-04T17:10:49Z'}
want:
  active: null
  succeeded: 6
  failed: 1
  startTime: '2026-05-04T08:09:31Z'
  completionTime: '2026-05-04T17:41:58Z'
  conditions:
  - {type: Complete, status: 'True'}
  - {type: SuccessCriteriaMet, status: 'True'}
---
name: job-6
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
        restartPolicy: Never
members:
- clusterName: west
  applied: true
  status:
    succeeded: 2
    failed: 1
    startTime: '2026-05-04T08:29:19Z'
    completionTime: '2026-05-04T14:36:34Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:36:34Z', lastTransitionTime: '2026-05-04T14:36:34Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:36:34Z', lastTransitionTime: '2026-05-04T14:36:34Z'}
- clusterName: south
  applied: true
  status:
    succeeded: 4
    failed: 1
    startTime: '2026-05-04T10:35:26Z'
    completionTime: '2026-05-04T13:20:19Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T13:20:19Z', lastTransitionTime: '2026-05-04T13:20:19Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T13:20:19Z', lastTransitionTime: '2026-05-04T13:20:19Z'}
- clusterName: east
  applied: true
  status: {active: 2, succeeded: 1, failed: 1, startTime: '2026-05-04T09:31:55Z'}
want: {active: 2, succeeded: 7, failed: 3, startTime: '2026-05-04T08:29:19Z', completionTime: null}
reject:
- conditions:
  - {type: Complete, status: 'True'}
- conditions:
  - {type: Failed, status: 'True'}
---
name: job-7
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
        restartPolicy: Never
members:
- clusterName: edge-1
  applied: true
  status:
    succeeded: 2
    failed: 1
    startTime: '2026-05-04T10:54:20Z'
    completionTime: '2026-05-04T14:35:42Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:35:42Z', lastTransitionTime: '2026-05-04T14:35:42Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:35:42Z', lastTransitionTime: '2026-05-04T14:35:42Z'}
- clusterName: north
  applied: true
  status:
    succeeded: 4
    startTime: '2026-05-04T09:29:22Z'
    completionTime: '2026-05-04T17:20:05Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:20:05Z', lastTransitionTime: '2026-05-04T17:20:05Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:20:05Z', lastTransitionTime: '2026-05-04T17:20:05Z'}
- clusterName: us-1
  applied: true
  status:
    succeeded: 3
    failed: 2
    startTime: '2026-05-04T09:28:56Z'
    completionTime: '2026-05-04T14:30:44Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:30:44Z', lastTransitionTime: '2026-05-04T14:30:44Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:30:44Z', lastTransitionTime: '2026-05-04T14:30:44Z'}
- clusterName: ap-1
  applied: true
  status:
    succeeded: 3
    failed: 2
    startTime: '2026-05-04T09:40:43Z'
    completionTime: '2026-05-04T13:44:16Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T13:44:16Z', lastTransitionTime: '2026-05-04T13:44:16Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T13:44:16Z', lastTransitionTime: '2026-05-04T13:44:16Z'}
want:
  active: null
  succeeded: 12
  failed: 5
  startTime: '2026-05-04T09:28:56Z'
  completionTime: '2026-05-04T17:20:05Z'
  conditions:
  - {type: Complete, status: 'True'}
  - {type: SuccessCriteriaMet, status: 'True'}
---
name: job-8
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1'}
        restartPolicy: Never
members:
- clusterName: us-1
  applied: true
  status:
    succeeded: 1
    failed: 2
    startTime: '2026-05-04T09:36:01Z'
    completionTime: '2026-05-04T15:11:11Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T15:11:11Z', lastTransitionTime: '2026-05-04T15:11:11Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T15:11:11Z', lastTransitionTime: '2026-05-04T15:11:11Z'}
- clusterName: west
  applied: true
  status:
    succeeded: 1
    failed: 1
    startTime: '2026-05-04T10:43:27Z'
    completionTime: '2026-05-04T16:36:58Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T16:36:58Z', lastTransitionTime: '2026-05-04T16:36:58Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T16:36:58Z', lastTransitionTime: '2026-05-04T16:36:58Z'}
- clusterName: ap-1
  applied: true
  status:
    succeeded: 1
    failed: 1
    startTime: '2026-05-04T10:07:33Z'
    completionTime: '2026-05-04T14:26:21Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:26:21Z', lastTransitionTime: '2026-05-04T14:26:21Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:26:21Z', lastTransitionTime: '2026-05-04T14:26:21Z'}
- clusterName: edge-1
  applied: true
  status:
    succeeded: 3
    startTime: '2026-05-04T09:29:19Z'
    completionTime: '2026-05-04T17:27:49Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:27:49Z', lastTransitionTime: '2026-05-04T17:27:49Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T17:27:49Z', lastTransitionTime: '2026-05-04T17:27:49Z'}
- clusterName: south
  applied: true
  status:
    succeeded: 1
    failed: 2
    startTime: '2026-05-04T10:13:45Z'
    completionTime: '2026-05-04T14:19:46Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:19:46Z', lastTransitionTime: '2026-05-04T14:19:46Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T14:19:46Z', lastTransitionTime: '2026-05-04T14:19:46Z'}
- clusterName: eu-2
  applied: true
  status:
    succeeded: 2
    failed: 1
    startTime: '2026-05-04T09:01:53Z'
    completionTime: '2026-05-04T16:45:57Z'
    conditions:
    - {type: SuccessCriteriaMet, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T16:45:57Z', lastTransitionTime: '2026-05-04T16:45:57Z'}
    - {type: Complete, status: 'True', reason: CompletionsReached, lastProbeTime: '2026-05-04T16:45:57Z', lastTransitionTime: '2026-05-04T16:45:57Z'}
want:
  active: null
  succeeded: 9
  failed: 7
  startTime: '2026-05-04T09:01:53Z'
  completionTime: '2026-05-04T17:27:49Z'
  conditions:
  - {type: Complete, status: 'True'}
  - {type: SuccessCriteriaMet, status: 'True'}
