# Model-labelled.
---
name: rollout-life-cycle
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    replicas: 4
    selector: {matchLabels: {app: shop}}
    template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
    strategy: {canary: {}}
steps:
- name: a member runs the old spec
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: '7'
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      phase: Healthy
      conditions:
      - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 1
      observedGeneration: '7'
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      phase: Healthy
      conditions:
      - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
  want: {phase: Progressing, observedGeneration: null, replicas: 4}
- name: one pauses
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: '7'
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      phase: Healthy
      conditions:
      - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: '7'
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      phase: Paused
      message: CanaryPauseStep
      pauseConditions:
      - {reason: CanaryPauseStep, startTime: '2026-03-02T10:03:00Z'}
  want:
    phase: Paused
    observedGeneration: '2'
    message: 'west: CanaryPauseStep'
    pauseConditions:
    - {reason: CanaryPauseStep}
- name: one aborts
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: '7'
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      phase: Healthy
      conditions:
      - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: '7'
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      phase: Degraded
      abort: true
      conditions:
      - {type: Progressing, status: 'False', reason: RolloutAborted}
  want: {phase: Degraded, abort: true, conditions: [{type: Progressing, status: 'False', reason: RolloutAborted}]}
- name: all are healthy
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: '7'
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      phase: Healthy
      conditions:
      - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: '7'
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      phase: Healthy
      conditions:
      - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
  want:
    phase: Healthy
    abort: null
    conditions:
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
---
name: rollout-dependencies
operation: dependencies
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {workloadRef: {apiVersion: apps/v1, kind: Deployment, name: shop}}
want:
- {kind: Deployment, name: shop}
---
name: rollout-not-observed
operation: health
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {observedGeneration: '1', phase: Healthy}
want: {state: Progressing, healthy: false}
---
name: rollout-paused
operation: health
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {observedGeneration: '2', phase: Paused}
want: {state: Suspended, healthy: true}
---
name: rollout-stuck-without-a-phase
operation: health
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {observedGeneration: '2', conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}
want: {state: Degraded, healthy: false}
