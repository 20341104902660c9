# Model-labelled.
---
name: cronjob-concatenates-active-jobs
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop, generation: 1}
  spec:
    schedule: '*/10 * * * *'
    jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}}
members:
- clusterName: east
  applied: true
  status:
    active: [{kind: Job, namespace: shop, name: report-1, uid: e1}, {kind: Job, namespace: shop, name: report-2, uid: e2}]
- {clusterName: north, applied: true}
- {clusterName: west, applied: true, status: {active: [{kind: Job, namespace: shop, name: report-2, uid: w2}]}}
want:
  active:
  - {kind: Job, namespace: shop, name: report-1, uid: e1}
  - {kind: Job, namespace: shop, name: report-2, uid: e2}
  - {kind: Job, namespace: shop, name: report-2, uid: w2}
---
name: cronjob-keeps-equal-jobs-of-two-members
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop, generation: 1}
  spec:
    schedule: '*/10 * * * *'
    jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}}
members:
- {clusterName: east, applied: true, status: {active: [{kind: Job, namespace: shop, name: report-1}]}}
- {clusterName: west, applied: true, status: {active: [{kind: Job, namespace: shop, name: report-1}]}}
want: {active: [{kind: Job, namespace: shop, name: report-1}, {kind: Job, namespace: shop, name: report-1}]}
---
name: cronjob-takes-each-latest-time
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop, generation: 1}
  spec:
    schedule: '*/10 * * * *'
    jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}}
members:
- clusterName: east
  applied: true
  status: {lastScheduleTime: '2026-05-04T09:20:00Z', lastSuccessfulTime: '2026-05-04T09:03:00Z'}
- clusterName: west
  applied: true
  status: {lastScheduleTime: '2026-05-04T09:10:00Z', lastSuccessfulTime: '2026-05-04T09:12:00Z'}
want: {lastScheduleTime: '2026-05-04T09:20:00Z', lastSuccessfulTime: '2026-05-04T09:12:00Z'}
---
name: cronjob-that-never-ran-has-no-times
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop, generation: 1}
  spec:
    schedule: '*/10 * * * *'
    jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}}
members:
- {clusterName: east, applied: true}
- {clusterName: west, applied: true, status: {}}
want: {active: null, lastScheduleTime: null, lastSuccessfulTime: null}
