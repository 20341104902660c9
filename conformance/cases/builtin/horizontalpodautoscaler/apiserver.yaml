# Each `want` was accepted by kube-apiserver 1.34 and read correctly by kubectl and kstatus. Model-labelled.
---
name: hpa-metrics-weighted-by-replicas
description: 2 pods at 40% and 6 at 80% are 70%, and one member at its limit must show.
operation: aggregate
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: scaler, namespace: default}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    minReplicas: 1
    maxReplicas: 6
    metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
members:
- clusterName: east
  applied: true
  status:
    currentReplicas: 2
    desiredReplicas: 2
    lastScaleTime: '2026-12-25T10:02:00Z'
    currentMetrics:
    - type: Resource
      resource:
        name: cpu
        current: {averageUtilization: 40, averageValue: 40m}
    conditions:
    - {type: AbleToScale, status: 'True', reason: ReadyForNewScale, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: ScalingActive, status: 'True', reason: ValidMetricFound, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: ScalingLimited, status: 'False', reason: DesiredWithinRange, lastTransitionTime: '2026-12-25T10:01:00Z'}
- clusterName: west
  applied: true
  status:
    currentReplicas: 6
    desiredReplicas: 6
    lastScaleTime: '2026-12-25T10:06:00Z'
    currentMetrics:
    - type: Resource
      resource:
        name: cpu
        current: {averageUtilization: 80, averageValue: 80m}
    conditions:
    - {type: AbleToScale, status: 'True', reason: ReadyForNewScale, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: ScalingActive, status: 'True', reason: ValidMetricFound, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: ScalingLimited, status: 'True', reason: TooManyReplicas, lastTransitionTime: '2026-12-25T10:01:00Z'}
want:
  currentReplicas: 8
  desiredReplicas: 8
  currentMetrics:
  - type: Resource
    resource:
      name: cpu
      current: {averageUtilization: 70}
  conditions:
  - {type: AbleToScale, status: 'True'}
  - {type: ScalingActive, status: 'True'}
  - {type: ScalingLimited, status: 'True'}
