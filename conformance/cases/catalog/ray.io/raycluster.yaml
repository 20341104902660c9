# Model-labelled.
---
name: raycluster-life-cycle
object:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    headGroupSpec:
      rayStartParams: {}
      template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
steps:
- name: one is starting
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      state: ready
      readyWorkerReplicas: 2
      maxWorkerReplicas: 2147483647
      desiredCPU: 1500m
      desiredMemory: 2Gi
      conditions:
      - {type: HeadPodReady, status: 'True', reason: Ready}
  - clusterName: west
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 7, desiredWorkerReplicas: 2}
  want: {state: null, readyWorkerReplicas: 2}
- name: both are ready
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      state: ready
      readyWorkerReplicas: 2
      maxWorkerReplicas: 2147483647
      desiredCPU: 1500m
      desiredMemory: 2Gi
      conditions:
      - {type: HeadPodReady, status: 'True', reason: Ready}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      state: ready
      readyWorkerReplicas: 2
      maxWorkerReplicas: 2147483647
      desiredCPU: 1500m
      desiredMemory: 2Gi
      conditions:
      - {type: HeadPodReady, status: 'True', reason: Ready}
  want:
    state: ready
    observedGeneration: 2
    readyWorkerReplicas: 4
    maxWorkerReplicas: 2147483647
    desiredCPU: '3'
    desiredMemory: 4Gi
- name: one fails
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      state: ready
      readyWorkerReplicas: 2
      maxWorkerReplicas: 2147483647
      desiredCPU: 1500m
      desiredMemory: 2Gi
      conditions:
      - {type: HeadPodReady, status: 'True', reason: Ready}
  - clusterName: west
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 7, state: failed, reason: no quota}
  want: {state: failed, reason: no quota}
---
name: raycluster-dependencies
operation: dependencies
object:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    headGroupSpec:
      rayStartParams: {}
      template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
want:
- {kind: ConfigMap, name: settings}
---
name: raycluster-ready
operation: health
object:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: shop, namespace: retail, generation: 2}
  status:
    state: ready
    readyWorkerReplicas: 2
    maxWorkerReplicas: 2147483647
    desiredCPU: 1500m
    desiredMemory: 2Gi
    conditions:
    - {type: HeadPodReady, status: 'True', reason: Ready}
want: {state: Healthy, healthy: true}
---
name: raycluster-failed
operation: health
object:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {state: failed}
want: {state: Degraded, healthy: false}
---
name: raycluster-v1alpha1-life-cycle
object:
  apiVersion: ray.io/v1alpha1
  kind: RayCluster
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    headGroupSpec:
      rayStartParams: {}
      template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
steps:
- name: one is starting
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      state: ready
      readyWorkerReplicas: 2
      maxWorkerReplicas: 2147483647
      desiredCPU: 1500m
      desiredMemory: 2Gi
  - clusterName: west
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 7, desiredWorkerReplicas: 2}
  want: {state: null, readyWorkerReplicas: 2}
- name: both are ready
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      state: ready
      readyWorkerReplicas: 2
      maxWorkerReplicas: 2147483647
      desiredCPU: 1500m
      desiredMemory: 2Gi
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      state: ready
      readyWorkerReplicas: 2
      maxWorkerReplicas: 2147483647
      desiredCPU: 1500m
      desiredMemory: 2Gi
  want:
    state: ready
    observedGeneration: 2
    readyWorkerReplicas: 4
    maxWorkerReplicas: 2147483647
    desiredCPU: '3'
    desiredMemory: 4Gi
- name: one fails
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      state: ready
      readyWorkerReplicas: 2
      maxWorkerReplicas: 2147483647
      desiredCPU: 1500m
      desiredMemory: 2Gi
  - clusterName: west
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 7, state: failed, reason: no quota}
  want: {state: failed, reason: no quota}
---
name: raycluster-v1alpha1-dependencies
operation: dependencies
object:
  apiVersion: ray.io/v1alpha1
  kind: RayCluster
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    headGroupSpec:
      rayStartParams: {}
      template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
want:
- {kind: ConfigMap, name: settings}
---
name: raycluster-v1alpha1-ready
operation: health
object:
  apiVersion: ray.io/v1alpha1
  kind: RayCluster
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {state: ready, readyWorkerReplicas: 2, maxWorkerReplicas: 2147483647, desiredCPU: 1500m, desiredMemory: 2Gi}
want: {state: Healthy, healthy: true}
---
name: raycluster-v1alpha1-failed
operation: health
object:
  apiVersion: ray.io/v1alpha1
  kind: RayCluster
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {state: failed}
want: {state: Degraded, healthy: false}
