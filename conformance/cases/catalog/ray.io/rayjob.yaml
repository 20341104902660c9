# Model-labelled.
---
name: rayjob-life-cycle
object:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    entrypoint: train
    rayClusterSpec:
      headGroupSpec:
        rayStartParams: {}
        template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
steps:
- name: both run
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      jobDeploymentStatus: Running
      jobStatus: RUNNING
      startTime: '2026-03-02T10:02:00Z'
      rayClusterStatus: {readyWorkerReplicas: 2}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      jobDeploymentStatus: Running
      jobStatus: RUNNING
      startTime: '2026-03-02T10:02:00Z'
      rayClusterStatus: {readyWorkerReplicas: 2}
  want: {rayClusterStatus: {readyWorkerReplicas: 4}}
- name: one is done
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      jobDeploymentStatus: Complete
      jobStatus: SUCCEEDED
      startTime: '2026-03-02T10:01:00Z'
      endTime: '2026-03-02T10:05:00Z'
      succeeded: 1
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      jobDeploymentStatus: Running
      jobStatus: RUNNING
      startTime: '2026-03-02T10:02:00Z'
      rayClusterStatus: {readyWorkerReplicas: 2}
  want: {jobDeploymentStatus: Running, jobStatus: RUNNING, endTime: null}
- name: both are done
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      jobDeploymentStatus: Complete
      jobStatus: SUCCEEDED
      startTime: '2026-03-02T10:01:00Z'
      endTime: '2026-03-02T10:05:00Z'
      succeeded: 1
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      jobDeploymentStatus: Complete
      jobStatus: SUCCEEDED
      startTime: '2026-03-02T10:01:00Z'
      endTime: '2026-03-02T10:06:00Z'
      succeeded: 1
  want: {jobDeploymentStatus: Complete, jobStatus: SUCCEEDED, endTime: '2026-03-02T10:06:00Z', succeeded: 2}
---
name: rayjob-dependencies
operation: dependencies
object:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    entrypoint: train
    rayClusterSpec:
      headGroupSpec:
        rayStartParams: {}
        template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
want:
- {kind: ConfigMap, name: settings}
---
name: rayjob-running
operation: health
object:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: shop, namespace: retail, generation: 2}
  status:
    jobDeploymentStatus: Running
    jobStatus: RUNNING
    startTime: '2026-03-02T10:02:00Z'
    rayClusterStatus: {readyWorkerReplicas: 2}
want: {state: Progressing, healthy: true}
---
name: rayjob-complete-but-failed
operation: health
object:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {jobDeploymentStatus: Complete, jobStatus: FAILED}
want: {state: Degraded, healthy: false}
---
name: rayjob-v1alpha1-life-cycle
object:
  apiVersion: ray.io/v1alpha1
  kind: RayJob
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    entrypoint: train
    rayClusterSpec:
      headGroupSpec:
        rayStartParams: {}
        template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
steps:
- name: both run
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      jobDeploymentStatus: Running
      jobStatus: RUNNING
      startTime: '2026-03-02T10:02:00Z'
      rayClusterStatus: {readyWorkerReplicas: 2}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      jobDeploymentStatus: Running
      jobStatus: RUNNING
      startTime: '2026-03-02T10:02:00Z'
      rayClusterStatus: {readyWorkerReplicas: 2}
  want: {rayClusterStatus: {readyWorkerReplicas: 4}}
- name: one is done
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      jobDeploymentStatus: Complete
      jobStatus: SUCCEEDED
      startTime: '2026-03-02T10:01:00Z'
      endTime: '2026-03-02T10:05:00Z'
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      jobDeploymentStatus: Running
      jobStatus: RUNNING
      startTime: '2026-03-02T10:02:00Z'
      rayClusterStatus: {readyWorkerReplicas: 2}
  want: {jobDeploymentStatus: Running, jobStatus: RUNNING, endTime: null}
- name: both are done
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      jobDeploymentStatus: Complete
      jobStatus: SUCCEEDED
      startTime: '2026-03-02T10:01:00Z'
      endTime: '2026-03-02T10:05:00Z'
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      jobDeploymentStatus: Complete
      jobStatus: SUCCEEDED
      startTime: '2026-03-02T10:01:00Z'
      endTime: '2026-03-02T10:06:00Z'
  want: {jobDeploymentStatus: Complete, jobStatus: SUCCEEDED, endTime: '2026-03-02T10:06:00Z'}
---
name: rayjob-v1alpha1-dependencies
operation: dependencies
object:
  apiVersion: ray.io/v1alpha1
  kind: RayJob
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    entrypoint: train
    rayClusterSpec:
      headGroupSpec:
        rayStartParams: {}
        template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
want:
- {kind: ConfigMap, name: settings}
---
name: rayjob-v1alpha1-running
operation: health
object:
  apiVersion: ray.io/v1alpha1
  kind: RayJob
  metadata: {name: shop, namespace: retail, generation: 2}
  status:
    jobDeploymentStatus: Running
    jobStatus: RUNNING
    startTime: '2026-03-02T10:02:00Z'
    rayClusterStatus: {readyWorkerReplicas: 2}
want: {state: Progressing, healthy: true}
---
name: rayjob-v1alpha1-complete-but-failed
operation: health
object:
  apiVersion: ray.io/v1alpha1
  kind: RayJob
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {jobDeploymentStatus: Complete, jobStatus: FAILED}
want: {state: Degraded, healthy: false}
