# Model-labelled.
---
name: horizontalpodautoscaler-scaling-is-healthy
operation: health
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    currentReplicas: 2
    desiredReplicas: 2
    conditions:
    - {type: AbleToScale, status: 'True', reason: ReadyForNewScale}
    - {type: ScalingActive, status: 'True', reason: ValidMetricFound}
    - {type: ScalingLimited, status: 'False', reason: DesiredWithinRange}
want: {state: Healthy, healthy: true}
---
name: horizontalpodautoscaler-at-its-limit-is-healthy
operation: health
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    currentReplicas: 10
    desiredReplicas: 10
    conditions:
    - {type: AbleToScale, status: 'True', reason: ReadyForNewScale}
    - {type: ScalingActive, status: 'True', reason: ValidMetricFound}
    - {type: ScalingLimited, status: 'True', reason: TooManyReplicas}
want: {state: Healthy, healthy: true}
---
name: horizontalpodautoscaler-unable-to-scale-is-degraded
operation: health
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  status: {conditions: [{type: AbleToScale, status: 'False', reason: FailedGetScale}]}
want: {state: Degraded, healthy: false}
---
name: horizontalpodautoscaler-without-metrics-is-degraded
operation: health
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  status:
    conditions:
    - {type: AbleToScale, status: 'True', reason: ReadyForNewScale}
    - {type: ScalingActive, status: 'False', reason: FailedGetResourceMetric}
want: {state: Degraded, healthy: false}
