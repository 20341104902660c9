# Model-labelled.
---
name: flinkdeployment-life-cycle
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    serviceAccount: flink
    taskManager:
      podTemplate: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
steps:
- name: one is silent
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      lifecycleState: STABLE
      jobManagerDeploymentStatus: READY
      jobStatus: {state: RUNNING, jobName: shop, jobId: a}
      taskManager: {replicas: 2}
      clusterInfo: {flink-version: '2.0', total-cpu: '2'}
  - {clusterName: west, applied: true}
  want: {lifecycleState: CREATED, jobStatus: {state: RECONCILING}}
- name: both run
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      lifecycleState: STABLE
      jobManagerDeploymentStatus: READY
      jobStatus: {state: RUNNING, jobName: shop, jobId: a}
      taskManager: {replicas: 2}
      clusterInfo: {flink-version: '2.0', total-cpu: '2'}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      lifecycleState: STABLE
      jobManagerDeploymentStatus: READY
      jobStatus: {state: RUNNING, jobName: shop, jobId: b}
      taskManager: {replicas: 2}
      clusterInfo: {flink-version: '2.0', total-cpu: '4'}
  want:
    observedGeneration: 2
    lifecycleState: STABLE
    jobStatus: {state: RUNNING, jobName: shop, jobId: null}
    taskManager: {replicas: 4}
    clusterInfo: {flink-version: '2.0', total-cpu: null}
- name: the first fails
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      lifecycleState: FAILED
      jobStatus: {state: FAILED}
      error: out of memory
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      lifecycleState: STABLE
      jobManagerDeploymentStatus: READY
      jobStatus: {state: RUNNING, jobName: shop, jobId: b}
      taskManager: {replicas: 2}
      clusterInfo: {flink-version: '2.0', total-cpu: '4'}
  want: {lifecycleState: FAILED, jobStatus: {state: FAILED}, error: out of memory}
---
name: flinkdeployment-dependencies
operation: dependencies
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    serviceAccount: flink
    taskManager:
      podTemplate: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
want:
- {kind: ServiceAccount, name: flink}
- {kind: ConfigMap, name: settings}
---
name: flinkdeployment-running
operation: health
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: shop, namespace: retail, generation: 2}
  status:
    lifecycleState: STABLE
    jobManagerDeploymentStatus: READY
    jobStatus: {state: RUNNING, jobName: shop, jobId: a}
    taskManager: {replicas: 2}
    clusterInfo: {flink-version: '2.0', total-cpu: '2'}
want: {state: Healthy, healthy: true}
---
name: flinkdeployment-cannot-start
operation: health
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {jobStatus: {state: RECONCILING}}
want: {state: Progressing, healthy: false}
---
name: flinkdeployment-failed-by-itself
operation: health
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {jobStatus: {state: FAILED}}
want: {state: Degraded, healthy: true}
---
name: flinkdeployment-suspended
operation: health
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {jobStatus: {state: SUSPENDED}}
want: {state: Suspended, healthy: true}
