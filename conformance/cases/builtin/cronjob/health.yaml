# Model-labelled.
---
name: cronjob-on-schedule-is-healthy
operation: health
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop, generation: 1}
  status: {lastScheduleTime: '2026-05-04T09:10:00Z', lastSuccessfulTime: '2026-05-04T09:12:00Z'}
want: {state: Healthy, healthy: true}
---
name: cronjob-that-never-ran-is-no-reason-to-fail-over
operation: health
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop, generation: 1}
want: {healthy: true}
---
name: cronjob-suspended-is-suspended
operation: health
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop, generation: 1}
  spec: {suspend: true}
  status: {lastScheduleTime: '2026-05-04T09:10:00Z', lastSuccessfulTime: '2026-05-04T09:12:00Z'}
want: {state: Suspended}
