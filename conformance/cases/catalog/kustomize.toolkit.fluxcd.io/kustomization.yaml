# Model-labelled.
---
name: kustomization-life-cycle
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {interval: 5m, prune: true, sourceRef: {kind: GitRepository, name: shop}}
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
      lastAppliedRevision: v3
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
      lastAppliedRevision: v3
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
      lastAppliedRevision: v3
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Ready, status: 'True', reason: Succeeded}
      lastAppliedRevision: v3
  want:
    observedGeneration: 2
    conditions:
    - {type: Ready, status: 'True', reason: Succeeded}
    lastAppliedRevision: v3
  reject:
  - {conditions: [{type: Reconciling}]}
---
name: kustomization-ready
operation: health
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {observedGeneration: 2, conditions: [{type: Ready, status: 'True', reason: Succeeded}]}
want: {state: Healthy, healthy: true}
---
name: kustomization-failure-comes-before-waiting
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {interval: 5m, prune: true, sourceRef: {kind: GitRepository, name: shop}}
steps:
- name: one waits
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Ready, status: 'False', reason: DependencyNotReady}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Ready, status: 'True', reason: Succeeded}
  want: {conditions: [{type: Ready, status: 'False', reason: DependencyNotReady}]}
- name: the other fails
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Ready, status: 'False', reason: DependencyNotReady}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Ready, status: 'False', reason: BuildFailed}
  want: {conditions: [{type: Ready, status: 'False', reason: BuildFailed}]}
---
name: kustomization-not-observed
operation: health
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True', reason: Succeeded}]}
want: {state: Progressing, healthy: false}
---
name: kustomization-failed
operation: health
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {observedGeneration: 2, conditions: [{type: Ready, status: 'False', reason: BuildFailed}]}
want: {state: Degraded, healthy: false}
---
name: kustomization-waits-for-another
operation: health
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {observedGeneration: 2, conditions: [{type: Ready, status: 'False', reason: DependencyNotReady}]}
want: {state: Progressing, healthy: false}
---
name: kustomization-suspended
operation: health
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {suspend: true}
  status: {observedGeneration: 2, conditions: [{type: Ready, status: 'True', reason: Succeeded}]}
want: {state: Suspended, healthy: true}
---
name: kustomization-new
operation: health
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {observedGeneration: -1}
want: {state: Progressing, healthy: false}
---
name: kustomization-dependencies
operation: dependencies
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    serviceAccountName: applier
    decryption: {secretRef: {name: sops}}
    kubeConfig: {secretRef: {name: remote}}
    postBuild: {substituteFrom: [{kind: ConfigMap, name: vars}, {kind: Secret, name: keys}]}
want:
- {kind: ServiceAccount, name: applier}
- {kind: Secret, name: sops}
- {kind: Secret, name: remote}
- {kind: ConfigMap, name: vars}
- {kind: Secret, name: keys}
