# Model-labelled.
---
name: poddisruptionbudget-generation-of-the-condition-is-gated
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
steps:
- name: current
  members:
  - clusterName: east
    applied: true
    status:
      generation: 6
      observedGeneration: 6
      resourceTemplateGeneration: 1
      currentHealthy: 2
      desiredHealthy: 1
      expectedPods: 2
      disruptionsAllowed: 1
      conditions: [{type: DisruptionAllowed, status: 'True', reason: SufficientPods, observedGeneration: 6}]
  want:
    observedGeneration: 1
    conditions: [{type: DisruptionAllowed, status: 'True', reason: SufficientPods, observedGeneration: 1}]
- name: the hub changes
  object: {metadata: {generation: 2}, spec: {minAvailable: 2}}
  want:
    observedGeneration: 1
    conditions: [{type: DisruptionAllowed, status: 'True', reason: SufficientPods, observedGeneration: 1}]
- name: the member follows
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      observedGeneration: 7
      resourceTemplateGeneration: 2
      currentHealthy: 2
      desiredHealthy: 2
      expectedPods: 2
      disruptionsAllowed: 0
      conditions: [{type: DisruptionAllowed, status: 'False', reason: InsufficientPods, observedGeneration: 7}]
  want:
    observedGeneration: 2
    conditions: [{type: DisruptionAllowed, status: 'False', reason: InsufficientPods, observedGeneration: 2}]
---
name: poddisruptionbudget-eviction-comes-and-goes
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
steps:
- name: a pod is evicted
  now: '2026-05-04T09:01:00Z'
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
      disruptedPods: {web-1: '2026-05-04T09:01:00Z'}
      conditions: [{type: DisruptionAllowed, status: 'False', reason: InsufficientPods}]
  want:
    disruptedPods: {east/web-1: '2026-05-04T09:01:00Z'}
    conditions:
    - {type: DisruptionAllowed, status: 'False', reason: InsufficientPods, lastTransitionTime: '2026-05-04T09:01:00Z'}
- name: a member joins
  now: '2026-05-04T09:02:00Z'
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
      conditions: [{type: DisruptionAllowed, status: 'False', reason: InsufficientPods}]
  - {clusterName: west, applied: true}
  want:
    disruptedPods: null
    conditions:
    - {type: DisruptionAllowed, status: 'False', reason: InsufficientPods, lastTransitionTime: '2026-05-04T09:01:00Z'}
- name: the pod is back
  now: '2026-05-04T09:03:00Z'
  members:
  - clusterName: east
    applied: true
    status:
      generation: 1
      observedGeneration: 1
      resourceTemplateGeneration: 1
      currentHealthy: 2
      desiredHealthy: 1
      expectedPods: 2
      disruptionsAllowed: 1
      conditions: [{type: DisruptionAllowed, status: 'True', reason: SufficientPods}]
  - clusterName: west
    applied: true
    status:
      generation: 1
      observedGeneration: 1
      resourceTemplateGeneration: 1
      currentHealthy: 2
      desiredHealthy: 1
      expectedPods: 2
      disruptionsAllowed: 1
      conditions: [{type: DisruptionAllowed, status: 'True', reason: SufficientPods}]
  want:
    currentHealthy: 4
    desiredHealthy: 2
    expectedPods: 4
    disruptionsAllowed: 2
    conditions:
    - {type: DisruptionAllowed, status: 'True', reason: SufficientPods, lastTransitionTime: '2026-05-04T09:03:00Z'}
