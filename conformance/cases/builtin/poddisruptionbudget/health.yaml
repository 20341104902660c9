# Model-labelled.
---
name: poddisruptionbudget-with-spare-pods-is-healthy
operation: health
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    currentHealthy: 3
    desiredHealthy: 1
    expectedPods: 3
    disruptionsAllowed: 2
    observedGeneration: 1
    conditions: [{type: DisruptionAllowed, status: 'True', reason: SufficientPods}]
want: {state: Healthy, healthy: true}
---
name: poddisruptionbudget-short-of-healthy-pods-is-not-healthy
operation: health
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    currentHealthy: 1
    desiredHealthy: 2
    expectedPods: 3
    disruptionsAllowed: 0
    observedGeneration: 1
    conditions: [{type: DisruptionAllowed, status: 'False', reason: InsufficientPods}]
want: {healthy: false}
---
name: poddisruptionbudget-unobserved-generation-is-progressing
operation: health
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 2}
  status:
    currentHealthy: 3
    desiredHealthy: 1
    expectedPods: 3
    disruptionsAllowed: 2
    observedGeneration: 1
    conditions: [{type: DisruptionAllowed, status: 'True', reason: SufficientPods}]
want: {state: Progressing}
