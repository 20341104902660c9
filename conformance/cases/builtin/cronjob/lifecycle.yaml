# Model-labelled.
---
name: cronjob-times-never-go-back
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop, generation: 1}
  spec:
    schedule: '*/10 * * * *'
    jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}}}}
steps:
- name: both run
  members:
  - clusterName: east
    applied: true
    status: {active: [{kind: Job, namespace: shop, name: report-1, uid: e1}], lastScheduleTime: '2026-05-04T09:10:00Z'}
  - clusterName: west
    applied: true
    status: {active: [{kind: Job, namespace: shop, name: report-1, uid: w1}], lastScheduleTime: '2026-05-04T09:10:00Z'}
  want:
    active: [{kind: Job, namespace: shop, name: report-1, uid: e1}, {kind: Job, namespace: shop, name: report-1, uid: w1}]
    lastScheduleTime: '2026-05-04T09:10:00Z'
    lastSuccessfulTime: null
- name: east is a run ahead
  members:
  - clusterName: east
    applied: true
    status: {lastScheduleTime: '2026-05-04T09:20:00Z', lastSuccessfulTime: '2026-05-04T09:22:00Z'}
  - clusterName: west
    applied: true
    status: {lastScheduleTime: '2026-05-04T09:10:00Z', lastSuccessfulTime: '2026-05-04T09:12:00Z'}
  want: {active: [], lastScheduleTime: '2026-05-04T09:20:00Z', lastSuccessfulTime: '2026-05-04T09:22:00Z'}
- name: east is removed
  members:
  - clusterName: west
    applied: true
    status: {lastScheduleTime: '2026-05-04T09:10:00Z', lastSuccessfulTime: '2026-05-04T09:12:00Z'}
  want: {lastScheduleTime: '2026-05-04T09:20:00Z', lastSuccessfulTime: '2026-05-04T09:22:00Z'}
- name: no member is left
  members: []
  want: {lastScheduleTime: '2026-05-04T09:20:00Z', lastSuccessfulTime: '2026-05-04T09:22:00Z'}
- name: west runs again
  members:
  - clusterName: west
    applied: true
    status: {lastScheduleTime: '2026-05-04T09:30:00Z', lastSuccessfulTime: '2026-05-04T09:31:00Z'}
  want: {lastScheduleTime: '2026-05-04T09:30:00Z', lastSuccessfulTime: '2026-05-04T09:31:00Z'}
