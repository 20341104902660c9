# Model-labelled.
---
name: horizontalpodautoscaler-reflect-keeps-what-is-folded
operation: reflect
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
  status:
    currentReplicas: 2
    desiredReplicas: 2
    currentMetrics: [{type: Resource, resource: {name: cpu, current: {averageUtilization: 40}}}]
    lastScaleTime: '2026-05-04T09:05:00Z'
    conditions: [{type: AbleToScale, status: 'True', reason: ReadyForNewScale}]
want:
  currentReplicas: 2
  desiredReplicas: 2
  currentMetrics: [{type: Resource, resource: {name: cpu, current: {averageUtilization: 40}}}]
  lastScaleTime: '2026-05-04T09:05:00Z'
  conditions: [{type: AbleToScale, status: 'True', reason: ReadyForNewScale}]
