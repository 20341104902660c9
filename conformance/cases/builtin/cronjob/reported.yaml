# Faults that users of multi-cluster and GitOps tools have reported, and their neighbours. Model-labelled.
---
name: cronjob-keeps-latest-times-and-running-jobs
description: The hub CronJob lists running Jobs and takes each time from whichever member is latest.
operation: aggregate
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    schedule: '*/10 * * * *'
    jobTemplate:
      spec:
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
    active:
    - {apiVersion: batch/v1, kind: Job, namespace: shop, name: cart-2954}
    lastScheduleTime: '2026-03-02T10:20:00Z'
    lastSuccessfulTime: '2026-03-02T10:02:00Z'
- clusterName: north
  applied: true
  status: {}
- clusterName: west
  applied: true
  status: {lastScheduleTime: '2026-03-02T10:10:00Z', lastSuccessfulTime: '2026-03-02T10:12:00Z'}
want:
  active:
  - {apiVersion: batch/v1, kind: Job, namespace: shop, name: cart-2954}
  lastScheduleTime: '2026-03-02T10:20:00Z'
  lastSuccessfulTime: '2026-03-02T10:12:00Z'
---
name: cronjob-finds-image-pull-secret
description: A private image cannot be pulled unless its pull Secret follows the workload.
operation: dependencies
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    schedule: '*/10 * * * *'
    jobTemplate:
      spec:
        template:
          metadata:
            labels: {app: cart}
          spec:
            containers:
            - {name: main, image: 'registry.example/main:1'}
            restartPolicy: Never
            imagePullSecrets:
            - {name: registry-login}
want:
- {apiVersion: v1, kind: Secret, namespace: shop, name: registry-login}
