# Faults that users of multi-cluster and GitOps tools have reported, and their neighbours. Model-labelled.
---
name: pdb-sums-counters
description: A budget's hub counters are the sums over its members.
operation: aggregate
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    minAvailable: 2
    selector:
      matchLabels: {app: cart}
members:
- clusterName: east
  applied: true
  status: {currentHealthy: 3, desiredHealthy: 2, expectedPods: 3, disruptionsAllowed: 1}
- clusterName: west
  applied: true
  status: {currentHealthy: 2, desiredHealthy: 2, expectedPods: 2, disruptionsAllowed: 0}
want: {currentHealthy: 5, desiredHealthy: 4, expectedPods: 5, disruptionsAllowed: 1}
---
name: pdb-met-with-no-spare-pod-is-healthy
description: A budget that is exactly met is healthy even though it allows no disruption.
operation: health
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    minAvailable: 2
    selector:
      matchLabels: {app: cart}
  status:
    observedGeneration: 1
    currentHealthy: 2
    desiredHealthy: 2
    expectedPods: 2
    disruptionsAllowed: 0
    conditions:
    - {type: DisruptionAllowed, status: 'False', reason: InsufficientPods, message: reported by the member, lastTransitionTime: '2026-03-02T10:05:00Z'}
want: {healthy: true}
