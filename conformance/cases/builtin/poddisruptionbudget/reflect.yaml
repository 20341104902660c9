# Model-labelled.
---
name: poddisruptionbudget-reflect-keeps-what-is-folded
operation: reflect
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
  status:
    currentHealthy: 3
    desiredHealthy: 1
    expectedPods: 4
    disruptionsAllowed: 2
    observedGeneration: 5
    disruptedPods: {web-0: '2026-05-04T09:01:00Z'}
want:
  currentHealthy: 3
  desiredHealthy: 1
  expectedPods: 4
  disruptionsAllowed: 2
  observedGeneration: 5
  disruptedPods: {web-0: '2026-05-04T09:01:00Z'}
  generation: 5
  resourceTemplateGeneration: 2
