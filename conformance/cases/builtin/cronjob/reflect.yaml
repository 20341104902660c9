# Model-labelled.
---
name: cronjob-reflect-keeps-what-is-folded
operation: reflect
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
  status:
    active: [{kind: Job, namespace: shop, name: report-1}]
    lastScheduleTime: '2026-05-04T09:10:00Z'
    lastSuccessfulTime: '2026-05-04T09:02:00Z'
want:
  active: [{kind: Job, namespace: shop, name: report-1}]
  lastScheduleTime: '2026-05-04T09:10:00Z'
  lastSuccessfulTime: '2026-05-04T09:02:00Z'
