# Model-labelled.
---
name: horizontalpodautoscaler-scales-to-its-limit
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
steps:
- name: one member is silent
  members:
  - clusterName: east
    applied: true
    status:
      currentReplicas: 2
      desiredReplicas: 2
      conditions:
      - {type: AbleToScale, status: 'True', reason: ReadyForNewScale}
      - {type: ScalingActive, status: 'True', reason: ValidMetricFound}
      - {type: ScalingLimited, status: 'False', reason: DesiredWithinRange}
  - {clusterName: west, applied: true}
  want:
    currentReplicas: 2
    conditions:
    - {type: AbleToScale, status: Unknown, reason: MemberNotReported}
    - {type: ScalingActive, status: Unknown, reason: MemberNotReported}
    - {type: ScalingLimited, status: 'False', reason: DesiredWithinRange}
- name: both report
  members:
  - clusterName: east
    applied: true
    status:
      currentReplicas: 2
      desiredReplicas: 2
      currentMetrics: [{type: Resource, resource: {name: cpu, current: {averageUtilization: 40}}}]
      conditions:
      - {type: AbleToScale, status: 'True', reason: ReadyForNewScale}
      - {type: ScalingActive, status: 'True', reason: ValidMetricFound}
      - {type: ScalingLimited, status: 'False', reason: DesiredWithinRange}
  - clusterName: west
    applied: true
    status:
      currentReplicas: 2
      desiredReplicas: 2
      currentMetrics: [{type: Resource, resource: {name: cpu, current: {averageUtilization: 40}}}]
      conditions:
      - {type: AbleToScale, status: 'True', reason: ReadyForNewScale}
      - {type: ScalingActive, status: 'True', reason: ValidMetricFound}
      - {type: ScalingLimited, status: 'False', reason: DesiredWithinRange}
  want:
    currentReplicas: 4
    currentMetrics: [{type: Resource, resource: {name: cpu, current: {averageUtilization: 40}}}]
    conditions:
    - {type: AbleToScale, status: 'True', reason: ReadyForNewScale}
    - {type: ScalingActive, status: 'True', reason: ValidMetricFound}
    - {type: ScalingLimited, status: 'False', reason: DesiredWithinRange}
- name: west is at its limit
  members:
  - clusterName: east
    applied: true
    status:
      currentReplicas: 2
      desiredReplicas: 2
      conditions:
      - {type: AbleToScale, status: 'True', reason: ReadyForNewScale}
      - {type: ScalingActive, status: 'True', reason: ValidMetricFound}
      - {type: ScalingLimited, status: 'False', reason: DesiredWithinRange}
  - clusterName: west
    applied: true
    status:
      currentReplicas: 2
      desiredReplicas: 10
      lastScaleTime: '2026-05-04T09:05:00Z'
      conditions:
      - {type: AbleToScale, status: 'True', reason: ReadyForNewScale}
      - {type: ScalingActive, status: 'True', reason: ValidMetricFound}
      - {type: ScalingLimited, status: 'True', reason: TooManyReplicas}
  want:
    desiredReplicas: 12
    lastScaleTime: '2026-05-04T09:05:00Z'
    conditions: [{type: ScalingLimited, status: 'True', reason: TooManyReplicas}]
- name: withdrawn
  members: []
  want: {currentReplicas: 0, desiredReplicas: 0, currentMetrics: null, conditions: null}
