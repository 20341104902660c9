# Model-labelled.
---
name: job-reflect-keeps-what-is-folded
operation: reflect
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
  status:
    active: 1
    ready: 1
    terminating: 1
    succeeded: 2
    failed: 1
    startTime: '2026-05-04T09:00:00Z'
    completedIndexes: '0,1'
    failedIndexes: '2'
    conditions: [{type: FailureTarget, status: 'True', reason: BackoffLimitExceeded}]
    uncountedTerminatedPods: {failed: [f3a1]}
want:
  active: 1
  ready: 1
  terminating: 1
  succeeded: 2
  failed: 1
  startTime: '2026-05-04T09:00:00Z'
  completedIndexes: '0,1'
  failedIndexes: '2'
  conditions: [{type: FailureTarget, status: 'True', reason: BackoffLimitExceeded}]
  uncountedTerminatedPods: null
