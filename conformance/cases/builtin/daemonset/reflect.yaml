# Model-labelled.
---
name: daemonset-reflect-keeps-what-is-folded
operation: reflect
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
  status:
    desiredNumberScheduled: 9
    currentNumberScheduled: 8
    updatedNumberScheduled: 7
    numberReady: 6
    numberAvailable: 5
    numberUnavailable: 4
    numberMisscheduled: 1
    observedGeneration: 5
    collisionCount: 1
want:
  desiredNumberScheduled: 9
  currentNumberScheduled: 8
  updatedNumberScheduled: 7
  numberReady: 6
  numberAvailable: 5
  numberUnavailable: 4
  numberMisscheduled: 1
  observedGeneration: 5
  collisionCount: null
  generation: 5
  resourceTemplateGeneration: 2
