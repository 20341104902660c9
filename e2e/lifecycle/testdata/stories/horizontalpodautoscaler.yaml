# reads: TARGETS REPLICAS | wait | kstatus | health
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    maxReplicas: 6
    metrics:
    - &cpu {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 60}}}
parts:
- &at {status: "True", lastTransitionTime: "2025-03-01T10:00:00Z"}
- &able {<<: *at, type: AbleToScale, reason: ReadyForNewScale}
- &active {<<: *at, type: ScalingActive, reason: ValidMetricFound}
- &within {<<: *at, type: ScalingLimited, status: "False", reason: DesiredWithinRange}
- &cpu40 {type: Resource, resource: {name: cpu, current: {averageUtilization: 40, averageValue: 40m}}}
- &cpu80 {type: Resource, resource: {name: cpu, current: {averageUtilization: 80, averageValue: 80m}}}
- &requests10 {type: Pods, pods: {metric: {name: requests}, current: {averageValue: "10"}}}
- &requests30 {type: Pods, pods: {metric: {name: requests}, current: {averageValue: "30"}}}
- &blind {<<: *at, type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: no metrics}
statuses:
  calm: &calm {currentReplicas: 2, desiredReplicas: 2, lastScaleTime: "2025-03-01T10:00:00Z", currentMetrics: [*cpu40],
    conditions: [*able, *active, *within]}
  busy: &busy {<<: *calm, currentReplicas: 6, desiredReplicas: 6, currentMetrics: [*cpu80],
    conditions: [*able, *active, {<<: *at, type: ScalingLimited, reason: TooManyReplicas}]}
  # The controller leaves an entry without a type for a metric that it could not read.
  blind: {<<: *calm, currentMetrics: [{type: ""}], conditions: [*able, *blind]}
  idle: {desiredReplicas: 0, currentMetrics: null, conditions: [*able, {<<: *blind, reason: ScalingDisabled}]}
  calmTwice: {<<: *calm, currentMetrics: [*cpu40, *requests10]}
  busyTwice: {<<: *busy, currentMetrics: [*cpu80, *requests30]}
  halfBlind: {<<: *calm, currentMetrics: [{type: ""}, *requests10]}
stories:
  life:
  - step: create
    reads: "cpu: <unknown>/60% 0 | - | Current | Progressing"
  - step: silent member
    members: {east: calm, west: silent}
    reads: &waiting "cpu: 40%/60% 2 | - | Current | Progressing"
  - step: apply failed
    members: {west: refusing}
    reads: *waiting
  - step: west is at its limit
    members: {west: busy}
    reads: &limited "cpu: 70%/60% 8 | ScalingActive ScalingLimited | Current | Healthy"
  - step: rollout
    spec: {minReplicas: 2}
    members: {east: calm}
    reads: *limited
  - step: stuck rollout
    members: {west: blind}
    reads: "cpu: 40%/60% 4 | - | Current | Degraded"
  - step: completion
    members: {west: calm}
    reads: &calmed "cpu: 40%/60% 4 | ScalingActive | Current | Healthy"
  - step: stale member
    members: {west: stale}
    reads: "cpu: 40%/60% 4 | - | Current | Progressing"
  - step: clock skew
    clocks: {west: 3h}
    members: {west: calm}
    reads: *calmed
    status: {lastScaleTime: "2025-03-01T13:00:00Z"}
  - step: member added late
    members: {north: busy}
    reads: "cpu: 64%/60% 10 | ScalingActive ScalingLimited | Current | Healthy"
  - step: member removed
    members: {north: removed}
    reads: *calmed
  - step: scale to zero
    members: {east: idle, west: idle}
    reads: "cpu: <unknown>/60% 0 | - | Current | Suspended"

  # kubectl pairs the spec's metrics with the status's by position.
  two metrics:
  - step: create
    spec:
      metrics: [*cpu, {type: Pods, pods: {metric: {name: requests}, target: {type: AverageValue, averageValue: "20"}}}]
    members: {east: calmTwice, west: busyTwice}
    reads: "cpu: 70%/60%, 25/20 8 | ScalingActive ScalingLimited | Current | Healthy"
  - step: east cannot read the first
    members: {east: halfBlind}
    reads: "cpu: 80%/60%, 25/20 8 | ScalingActive ScalingLimited | Current | Healthy"
  - step: no member can read the first
    members: {west: halfBlind}
    reads: "cpu: <unknown>/60%, 10/20 4 | ScalingActive | Current | Healthy"
