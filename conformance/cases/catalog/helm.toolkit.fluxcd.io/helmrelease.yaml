# Model-labelled.
---
name: helmrelease-life-cycle
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {interval: 5m, chartRef: {kind: OCIRepository, name: shop}}
steps:
- name: one member is silent
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Ready, status: 'True', reason: Succeeded}
      failures: 2
      lastAttemptedGeneration: 7
  - {clusterName: west, applied: true}
  want: {conditions: [{type: Ready, status: Unknown, reason: MemberNotReported}]}
  reject:
  - {observedGeneration: 2}
- name: one member fails and retries
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Ready, status: 'True', reason: Succeeded}
      failures: 2
      lastAttemptedGeneration: 7
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Ready, status: 'False', reason: Failed}
      - {type: Reconciling, status: 'True', reason: ProgressingWithRetry}
  want:
    observedGeneration: 2
    conditions:
    - {type: Ready, status: 'False', reason: Failed}
    - {type: Reconciling, status: 'True'}
- name: all are ready
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Ready, status: 'True', reason: Succeeded}
      failures: 2
      lastAttemptedGeneration: 7
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Ready, status: 'True', reason: Succeeded}
      failures: 2
      lastAttemptedGeneration: 7
  want:
    observedGeneration: 2
    conditions:
    - {type: Ready, status: 'True', reason: Succeeded}
    failures: 4
    lastAttemptedGeneration: 2
  reject:
  - {conditions: [{type: Reconciling}]}
---
name: helmrelease-ready
operation: health
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {observedGeneration: 2, conditions: [{type: Ready, status: 'True', reason: Succeeded}]}
want: {state: Healthy, healthy: true}
---
name: helmrelease-stalled
operation: health
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {observedGeneration: 2, conditions: [{type: Stalled, status: 'True', reason: RetriesExceeded}]}
want: {state: Degraded, healthy: false}
---
name: helmrelease-dependencies
operation: dependencies
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    valuesFrom:
    - {kind: Secret, name: values}
    chart: {spec: {sourceRef: {namespace: charts}, verify: {secretRef: {name: cosign}}}}
want:
- {kind: Secret, name: values, namespace: retail}
- {kind: Secret, name: cosign, namespace: charts}
