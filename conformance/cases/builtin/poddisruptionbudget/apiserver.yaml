# Each `want` was accepted by kube-apiserver 1.34 and read correctly by kubectl and kstatus. Model-labelled.
---
name: pdb-observed-generation-and-condition
description: Without observedGeneration the hub refuses evictions as still being processed.
operation: aggregate
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: budget, namespace: default, generation: 1}
  spec:
    maxUnavailable: 1
    selector:
      matchLabels: {app: web}
members:
- clusterName: east
  applied: true
  status:
    generation: 1
    resourceTemplateGeneration: 1
    observedGeneration: 1
    currentHealthy: 2
    desiredHealthy: 1
    expectedPods: 2
    disruptionsAllowed: 1
    conditions:
    - {type: DisruptionAllowed, status: 'True', reason: SufficientPods, lastTransitionTime: '2026-12-25T10:01:00Z', observedGeneration: 1,
      message: ''}
- clusterName: west
  applied: true
  status:
    generation: 1
    resourceTemplateGeneration: 1
    observedGeneration: 1
    currentHealthy: 2
    desiredHealthy: 1
    expectedPods: 2
    disruptionsAllowed: 1
    conditions:
    - {type: DisruptionAllowed, status: 'True', reason: SufficientPods, lastTransitionTime: '2026-12-25T10:01:00Z', observedGeneration: 1,
      message: ''}
want:
  observedGeneration: 1
  currentHealthy: 4
  desiredHealthy: 2
  expectedPods: 4
  disruptionsAllowed: 2
  conditions:
  - {type: DisruptionAllowed, status: 'True'}
