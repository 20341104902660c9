# Model-labelled.
---
name: poddisruptionbudget-one-members-spare-pod-allows-a-disruption
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
members:
- clusterName: east
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    currentHealthy: 3
    desiredHealthy: 1
    expectedPods: 4
    disruptionsAllowed: 2
    conditions: [{type: DisruptionAllowed, status: 'True', reason: SufficientPods}]
- clusterName: west
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    currentHealthy: 1
    desiredHealthy: 1
    expectedPods: 2
    disruptionsAllowed: 0
    conditions: [{type: DisruptionAllowed, status: 'False', reason: InsufficientPods}]
want:
  currentHealthy: 4
  desiredHealthy: 2
  expectedPods: 6
  disruptionsAllowed: 2
  observedGeneration: 1
  conditions: [{type: DisruptionAllowed, status: 'True', reason: SufficientPods}]
---
name: poddisruptionbudget-derives-its-condition-from-the-count
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
members:
- clusterName: east
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    currentHealthy: 1
    desiredHealthy: 1
    expectedPods: 1
    disruptionsAllowed: 0
want: {conditions: [{type: DisruptionAllowed, status: 'False', reason: InsufficientPods}]}
---
name: poddisruptionbudget-without-members-allows-no-disruption
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
members: []
want:
  currentHealthy: 0
  desiredHealthy: 0
  expectedPods: 0
  disruptionsAllowed: 0
  observedGeneration: 1
  conditions: [{type: DisruptionAllowed, status: 'False', reason: InsufficientPods}]
---
name: poddisruptionbudget-disrupted-pods-are-keyed-by-cluster
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
members:
- clusterName: east
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    currentHealthy: 1
    desiredHealthy: 1
    expectedPods: 2
    disruptionsAllowed: 0
    disruptedPods: {web-0: '2026-05-04T09:01:00Z'}
- clusterName: west
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    currentHealthy: 1
    desiredHealthy: 1
    expectedPods: 2
    disruptionsAllowed: 0
    disruptedPods: {web-0: '2026-05-04T09:02:00Z'}
want: {disruptedPods: {east/web-0: '2026-05-04T09:01:00Z', west/web-0: '2026-05-04T09:02:00Z', web-0: null}}
