# Generated inputs; `want` is what Karmada (2026-08) returned, on the fields where the two must agree.
---
name: poddisruptionbudget-1
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: web}
members:
- clusterName: eu-2
  applied: true
  status:
    expectedPods: 5
    currentHealthy: 1
    desiredHealthy: 2
    disruptionsAllowed: 0
    disruptedPods: {web-0: '2026-05-04T15:40:02Z', web-1: '2026-05-04T13:52:51Z'}
- clusterName: west
  applied: true
  status:
    expectedPods: 8
    currentHealthy: 5
    desiredHealthy: 6
    disruptionsAllowed: 0
    disruptedPods: {web-1: '2026-05-04T12:40:38Z'}
- clusterName: us-1
  applied: true
  status: {expectedPods: 3, currentHealthy: 0, desiredHealthy: 1, disruptionsAllowed: 0}
- {clusterName: edge-2, applied: false}
- clusterName: east
  applied: true
  status: {expectedPods: 1, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0}
- clusterName: edge-1
  applied: true
  status:
    expectedPods: 3
    currentHealthy: 2
    desiredHealthy: 2
    disruptionsAllowed: 0
    disruptedPods: {web-1: '2026-05-04T13:21:31Z', web-0: '2026-05-04T11:09:13Z'}
want:
  expectedPods: 20
  currentHealthy: 9
  desiredHealthy: 12
  disruptionsAllowed: 0
  disruptedPods: {edge-1/web-0: '2026-05-04T11:09:13Z', edge-1/web-1: '2026-05-04T13:21:31Z', eu-2/web-0: '2026-05-04T15:40:02Z',
    eu-2/web-1: '2026-05-04T13:52:51Z', west/web-1: '2026-05-04T12:40:38Z'}
---
name: poddisruptionbudget-2
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: web}
members:
- clusterName: edge-2
  applied: true
  status:
    expectedPods: 9
    currentHealthy: 6
    desiredHealthy: 5
    disruptionsAllowed: 1
    disruptedPods: {web-0: '2026-05-04T08:20:51Z'}
- {clusterName: edge-1, applied: true}
- clusterName: north
  applied: true
  status: {expectedPods: 6, currentHealthy: 4, desiredHealthy: 3, disruptionsAllowed: 1}
want:
  expectedPods: 15
  currentHealthy: 10
  desiredHealthy: 8
  disruptionsAllowed: 2
  disruptedPods: {edge-2/web-0: '2026-05-04T08:20:51Z'}
---
name: poddisruptionbudget-3
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: web}
members: []
want: {expectedPods: 0, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, disruptedPods: null}
---
name: poddisruptionbudget-4
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: web}
members:
- clusterName: eu-1
  applied: true
  status: {expectedPods: 7, currentHealthy: 6, desiredHealthy: 5, disruptionsAllowed: 1}
want: {expectedPods: 7, currentHealthy: 6, desiredHealthy: 5, disruptionsAllowed: 1, disruptedPods: null}
---
name: poddisruptionbudget-5
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: web}
members:
- clusterName: east
  applied: true
  status:
    expectedPods: 4
    currentHealthy: 3
    desiredHealthy: 1
    disruptionsAllowed: 2
    disruptedPods: {web-0: '2026-05-04T14:36:33Z', web-1: '2026-05-04T10:22:09Z'}
want:
  expectedPods: 4
  currentHealthy: 3
  desiredHealthy: 1
  disruptionsAllowed: 2
  disruptedPods: {east/web-0: '2026-05-04T14:36:33Z', east/web-1: '2026-05-04T10:22:09Z'}
---
name: poddisruptionbudget-6
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: web}
members:
- {clusterName: south, applied: true}
want: {expectedPods: 0, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, disruptedPods: null}
---
name: poddisruptionbudget-7
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: web}
members: []
want: {expectedPods: 0, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, disruptedPods: null}
---
name: poddisruptionbudget-8
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: web}
members: []
want: {expectedPods: 0, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, disruptedPods: null}
