# Model-labelled.
---
name: horizontalpodautoscaler-weights-resource-metrics
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
members:
- clusterName: east
  applied: true
  status:
    currentReplicas: 1
    desiredReplicas: 1
    currentMetrics:
    - {type: Resource, resource: {name: cpu, current: {averageUtilization: 20, averageValue: 100m}}}
    - {type: Resource, resource: {name: memory, current: {averageValue: 100Mi}}}
- clusterName: west
  applied: true
  status:
    currentReplicas: 3
    desiredReplicas: 3
    currentMetrics:
    - {type: Resource, resource: {name: memory, current: {averageValue: 500Mi}}}
    - {type: Resource, resource: {name: cpu, current: {averageUtilization: 60, averageValue: 300m}}}
want:
  currentMetrics:
  - {type: Resource, resource: {name: cpu, current: {averageUtilization: 50, averageValue: 250m}}}
  - {type: Resource, resource: {name: memory, current: {averageValue: 400Mi, averageUtilization: null}}}
---
name: horizontalpodautoscaler-tells-containers-apart
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
members:
- clusterName: east
  applied: true
  status:
    currentReplicas: 1
    desiredReplicas: 1
    currentMetrics:
    - {type: ContainerResource, containerResource: {name: cpu, container: app, current: {averageUtilization: 10}}}
    - {type: ContainerResource, containerResource: {name: cpu, container: proxy, current: {averageUtilization: 80}}}
- clusterName: west
  applied: true
  status:
    currentReplicas: 3
    desiredReplicas: 3
    currentMetrics:
    - {type: ContainerResource, containerResource: {name: cpu, container: app, current: {averageUtilization: 50}}}
    - {type: ContainerResource, containerResource: {name: cpu, container: proxy, current: {averageUtilization: 40}}}
want:
  currentMetrics:
  - {type: ContainerResource, containerResource: {name: cpu, container: app, current: {averageUtilization: 40}}}
  - {type: ContainerResource, containerResource: {name: cpu, container: proxy, current: {averageUtilization: 50}}}
---
name: horizontalpodautoscaler-weights-pods-metrics
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
members:
- clusterName: east
  applied: true
  status:
    currentReplicas: 1
    desiredReplicas: 1
    currentMetrics:
    - {type: Pods, pods: {metric: {name: requests}, current: {averageValue: '10'}}}
    - {type: Pods, pods: {metric: {name: sessions}, current: {averageValue: '2'}}}
- clusterName: west
  applied: true
  status:
    currentReplicas: 3
    desiredReplicas: 3
    currentMetrics:
    - {type: Pods, pods: {metric: {name: requests}, current: {averageValue: '50'}}}
    - {type: Pods, pods: {metric: {name: sessions}, current: {averageValue: '6'}}}
want:
  currentMetrics:
  - {type: Pods, pods: {metric: {name: requests}, current: {averageValue: '40'}}}
  - {type: Pods, pods: {metric: {name: sessions}, current: {averageValue: '5'}}}
---
name: horizontalpodautoscaler-tells-external-metrics-apart-by-selector
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
members:
- clusterName: east
  applied: true
  status:
    currentReplicas: 1
    desiredReplicas: 1
    currentMetrics:
    - type: External
      external: {metric: {name: backlog, selector: {matchLabels: {queue: mail}}}, current: {averageValue: '10'}}
    - type: External
      external: {metric: {name: backlog, selector: {matchLabels: {queue: orders}}}, current: {averageValue: '2'}}
- clusterName: west
  applied: true
  status:
    currentReplicas: 3
    desiredReplicas: 3
    currentMetrics:
    - type: External
      external: {metric: {name: backlog, selector: {matchLabels: {queue: mail}}}, current: {averageValue: '50'}}
    - type: External
      external: {metric: {name: backlog, selector: {matchLabels: {queue: orders}}}, current: {averageValue: '6'}}
want:
  currentMetrics:
  - type: External
    external: {metric: {name: backlog, selector: {matchLabels: {queue: mail}}}, current: {averageValue: '40'}}
  - type: External
    external: {metric: {name: backlog, selector: {matchLabels: {queue: orders}}}, current: {averageValue: '5'}}
---
name: horizontalpodautoscaler-tells-object-metrics-apart-by-object
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
members:
- clusterName: east
  applied: true
  status:
    currentReplicas: 1
    desiredReplicas: 1
    currentMetrics:
    - type: Object
      object: {metric: {name: requests}, describedObject: {kind: Service, name: api}, current: {averageValue: '10'}}
    - type: Object
      object: {metric: {name: requests}, describedObject: {kind: Service, name: web}, current: {averageValue: '2'}}
- clusterName: west
  applied: true
  status:
    currentReplicas: 3
    desiredReplicas: 3
    currentMetrics:
    - type: Object
      object: {metric: {name: requests}, describedObject: {kind: Service, name: api}, current: {averageValue: '50'}}
    - type: Object
      object: {metric: {name: requests}, describedObject: {kind: Service, name: web}, current: {averageValue: '6'}}
want:
  currentMetrics:
  - type: Object
    object: {metric: {name: requests}, describedObject: {kind: Service, name: api}, current: {averageValue: '40'}}
  - type: Object
    object: {metric: {name: requests}, describedObject: {kind: Service, name: web}, current: {averageValue: '5'}}
---
name: horizontalpodautoscaler-member-without-a-metric-does-not-dilute-it
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
members:
- clusterName: east
  applied: true
  status:
    currentReplicas: 2
    desiredReplicas: 2
    currentMetrics: [{type: Resource, resource: {name: cpu, current: {averageUtilization: 80}}}]
- {clusterName: west, applied: true, status: {currentReplicas: 6, desiredReplicas: 6}}
- {clusterName: north, applied: true}
want: {currentMetrics: [{type: Resource, resource: {name: cpu, current: {averageUtilization: 80}}}]}
---
name: horizontalpodautoscaler-survives-metrics-with-no-replicas
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
members:
- clusterName: east
  applied: true
  status:
    currentReplicas: 0
    desiredReplicas: 0
    currentMetrics: [{type: Resource, resource: {name: cpu, current: {averageUtilization: 0}}}]
want: {currentReplicas: 0, currentMetrics: [{type: Resource}]}
---
name: horizontalpodautoscaler-one-unable-member-shows
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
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
    desiredReplicas: 2
    conditions:
    - {type: AbleToScale, status: 'False', reason: FailedGetScale}
    - {type: ScalingActive, status: 'False', reason: FailedGetResourceMetric}
    - {type: ScalingLimited, status: 'False', reason: DesiredWithinRange}
want:
  conditions:
  - {type: AbleToScale, status: 'False', reason: FailedGetScale}
  - {type: ScalingActive, status: 'False', reason: FailedGetResourceMetric}
  - {type: ScalingLimited, status: 'False', reason: DesiredWithinRange}
---
name: horizontalpodautoscaler-takes-the-latest-scale-time
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
members:
- {clusterName: east, applied: true, status: {currentReplicas: 2, desiredReplicas: 2, lastScaleTime: '2026-05-04T09:09:00Z'}}
- {clusterName: north, applied: true, status: {currentReplicas: 1, desiredReplicas: 1}}
- {clusterName: west, applied: true, status: {currentReplicas: 2, desiredReplicas: 2, lastScaleTime: '2026-05-04T09:04:00Z'}}
want: {lastScaleTime: '2026-05-04T09:09:00Z'}
---
name: hpa-metric-that-no-member-reads-keeps-its-place
object: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler}
members:
- clusterName: east
  status: {currentReplicas: 1, currentMetrics: [{type: ""}, {type: Pods, pods: {metric: {name: requests}, current: {averageValue: "10"}}}]}
- clusterName: west
  status: {currentReplicas: 1, currentMetrics: [{type: ""}, {type: Pods, pods: {metric: {name: requests}, current: {averageValue: "30"}}}]}
want:
  currentMetrics: [{type: ""}, {type: Pods, pods: {current: {averageValue: "20"}}}]
