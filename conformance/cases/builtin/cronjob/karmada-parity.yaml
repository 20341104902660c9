# Generated inputs; `want` is what Karmada (2026-08) returned, on the fields where the two must agree.
---
name: cronjob-1
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    schedule: '*/5 * * * *'
    jobTemplate:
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
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-9440}
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-1183}
    lastScheduleTime: '2026-05-04T14:18:30Z'
    lastSuccessfulTime: '2026-05-04T16:38:04Z'
- clusterName: north
  applied: true
  status:
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-5094}
    lastScheduleTime: '2026-05-04T17:19:58Z'
    lastSuccessfulTime: '2026-05-04T09:31:38Z'
- clusterName: east
  applied: true
  status:
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-5580}
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-3176}
    lastSuccessfulTime: '2026-05-04T08:59:21Z'
want:
  active:
  - {apiVersion: batch/v1, kind: Job, name: web-9440, namespace: shop}
  - {apiVersion: batch/v1, kind: Job, name: web-1183, namespace: shop}
  - {apiVersion: batch/v1, kind: Job, name: web-5094, namespace: shop}
  - {apiVersion: batch/v1, kind: Job, name: web-5580, namespace: shop}
  - {apiVersion: batch/v1, kind: Job, name: web-3176, namespace: shop}
  lastScheduleTime: '2026-05-04T17:19:58Z'
  lastSuccessfulTime: '2026-05-04T16:38:04Z'
---
name: cronjob-2
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    schedule: '*/5 * * * *'
    jobTemplate:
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
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-3691}
    lastScheduleTime: '2026-05-04T12:47:03Z'
    lastSuccessfulTime: '2026-05-04T17:29:05Z'
- clusterName: east
  applied: true
  status: {lastScheduleTime: '2026-05-04T09:13:55Z', lastSuccessfulTime: '2026-05-04T13:35:05Z'}
- clusterName: us-1
  applied: true
  status: {lastScheduleTime: '2026-05-04T12:40:45Z', lastSuccessfulTime: '2026-05-04T14:50:56Z'}
- clusterName: north
  applied: true
  status: {lastSuccessfulTime: '2026-05-04T09:04:41Z'}
- clusterName: south
  applied: true
  status: {lastSuccessfulTime: '2026-05-04T17:00:17Z'}
- clusterName: eu-1
  applied: true
  status:
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-1378}
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-7092}
    lastScheduleTime: '2026-05-04T10:33:56Z'
    lastSuccessfulTime: '2026-05-04T13:06:52Z'
want:
  active:
  - {apiVersion: batch/v1, kind: Job, name: web-3691, namespace: shop}
  - {apiVersion: batch/v1, kind: Job, name: web-1378, namespace: shop}
  - {apiVersion: batch/v1, kind: Job, name: web-7092, namespace: shop}
  lastScheduleTime: '2026-05-04T12:47:03Z'
  lastSuccessfulTime: '2026-05-04T17:29:05Z'
---
name: cronjob-3
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    schedule: '*/5 * * * *'
    jobTemplate:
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
  status: {lastScheduleTime: '2026-05-04T12:29:37Z', lastSuccessfulTime: '2026-05-04T11:16:02Z'}
- clusterName: us-1
  applied: true
  status:
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-2297}
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-8166}
    lastScheduleTime: '2026-05-04T16:22:22Z'
want:
  active:
  - {apiVersion: batch/v1, kind: Job, name: web-2297, namespace: shop}
  - {apiVersion: batch/v1, kind: Job, name: web-8166, namespace: shop}
  lastScheduleTime: '2026-05-04T16:22:22Z'
  lastSuccessfulTime: '2026-05-04T11:16:02Z'
---
name: cronjob-4
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    schedule: '*/5 * * * *'
    jobTemplate:
      spec:
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1'}
            restartPolicy: Never
members:
- clusterName: south
  applied: true
  status:
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-6053}
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-1511}
    lastScheduleTime: '2026-05-04T08:47:36Z'
- clusterName: west
  applied: true
  status:
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-1024}
    lastScheduleTime: '2026-05-04T16:45:13Z'
    lastSuccessfulTime: '2026-05-04T17:46:37Z'
want:
  active:
  - {apiVersion: batch/v1, kind: Job, name: web-6053, namespace: shop}
  - {apiVersion: batch/v1, kind: Job, name: web-1511, namespace: shop}
  - {apiVersion: batch/v1, kind: Job, name: web-1024, namespace: shop}
  lastScheduleTime: '2026-05-04T16:45:13Z'
  lastSuccessfulTime: '2026-05-04T17:46:37Z'
---
name: cronjob-5
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    schedule: '*/5 * * * *'
    jobTemplate:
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
  status:
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-4003}
    lastSuccessfulTime: '2026-05-04T09:31:40Z'
- clusterName: east
  applied: true
  status:
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-9924}
    lastScheduleTime: '2026-05-04T12:05:44Z'
want:
  active:
  - {apiVersion: batch/v1, kind: Job, name: web-4003, namespace: shop}
  - {apiVersion: batch/v1, kind: Job, name: web-9924, namespace: shop}
  lastScheduleTime: '2026-05-04T12:05:44Z'
  lastSuccessfulTime: '2026-05-04T09:31:40Z'
---
name: cronjob-6
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    schedule: '*/5 * * * *'
    jobTemplate:
      spec:
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1'}
            restartPolicy: Never
members:
- {clusterName: north, applied: true}
- clusterName: south
  applied: true
  status: {lastScheduleTime: '2026-05-04T15:21:53Z'}
want: {active: null, lastScheduleTime: '2026-05-04T15:21:53Z', lastSuccessfulTime: null}
---
name: cronjob-7
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    schedule: '*/5 * * * *'
    jobTemplate:
      spec:
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1'}
            restartPolicy: Never
members:
- {clusterName: south, applied: false}
- clusterName: edge-2
  applied: true
  status: {lastSuccessfulTime: '2026-05-04T15:49:51Z'}
want: {active: null, lastScheduleTime: null, lastSuccessfulTime: '2026-05-04T15:49:51Z'}
---
name: cronjob-8
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    schedule: '*/5 * * * *'
    jobTemplate:
      spec:
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1'}
            restartPolicy: Never
members:
- clusterName: eu-2
  applied: true
  status:
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-3393}
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-6948}
    lastScheduleTime: '2026-05-04T12:33:43Z'
    lastSuccessfulTime: '2026-05-04T09:22:53Z'
- clusterName: edge-1
  applied: true
  status:
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: web-2554}
    lastScheduleTime: '2026-05-04T16:06:37Z'
    lastSuccessfulTime: '2026-05-04T10:14:56Z'
want:
  active:
  - {apiVersion: batch/v1, kind: Job, name: web-3393, namespace: shop}
  - {apiVersion: batch/v1, kind: Job, name: web-6948, namespace: shop}
  - {apiVersion: batch/v1, kind: Job, name: web-2554, namespace: shop}
  lastScheduleTime: '2026-05-04T16:06:37Z'
  lastSuccessfulTime: '2026-05-04T10:14:56Z'
