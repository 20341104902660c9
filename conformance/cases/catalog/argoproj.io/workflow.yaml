# Model-labelled.
---
name: workflow-is-never-gated
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    entrypoint: main
    serviceAccountName: runner
    templates:
    - {name: main, container: {image: main, envFrom: [{secretRef: {name: token}}]}}
steps:
- name: one is done
  members:
  - clusterName: east
    applied: true
    status:
      phase: Succeeded
      progress: 3/3
      startedAt: '2026-03-02T10:01:00Z'
      finishedAt: '2026-03-02T10:05:00Z'
      resourcesDuration: {cpu: 4}
      conditions:
      - {type: PodRunning, status: 'False'}
      - {type: Completed, status: 'True'}
  - clusterName: west
    applied: true
    status:
      phase: Running
      progress: 1/3
      startedAt: '2026-03-02T10:02:00Z'
      conditions:
      - {type: PodRunning, status: 'True'}
  want:
    phase: Running
    progress: 4/6
    startedAt: '2026-03-02T10:01:00Z'
    finishedAt: null
    conditions:
    - {type: PodRunning, status: 'True'}
    - {type: Completed, status: Unknown}
- name: one fails
  members:
  - clusterName: east
    applied: true
    status:
      phase: Succeeded
      progress: 3/3
      startedAt: '2026-03-02T10:01:00Z'
      finishedAt: '2026-03-02T10:05:00Z'
      resourcesDuration: {cpu: 4}
      conditions:
      - {type: PodRunning, status: 'False'}
      - {type: Completed, status: 'True'}
  - clusterName: west
    applied: true
    status: {phase: Failed, message: exit code 1, finishedAt: '2026-03-02T10:04:00Z'}
  want: {phase: Failed, message: 'west: exit code 1', finishedAt: '2026-03-02T10:05:00Z'}
- name: it is retried and succeeds
  members:
  - clusterName: east
    applied: true
    status:
      phase: Succeeded
      progress: 3/3
      startedAt: '2026-03-02T10:01:00Z'
      finishedAt: '2026-03-02T10:05:00Z'
      resourcesDuration: {cpu: 4}
      conditions:
      - {type: PodRunning, status: 'False'}
      - {type: Completed, status: 'True'}
  - clusterName: west
    applied: true
    status:
      phase: Succeeded
      progress: 3/3
      startedAt: '2026-03-02T10:01:00Z'
      finishedAt: '2026-03-02T10:08:00Z'
      resourcesDuration: {cpu: 4}
      conditions:
      - {type: PodRunning, status: 'False'}
      - {type: Completed, status: 'True'}
  want:
    phase: Succeeded
    progress: 6/6
    finishedAt: '2026-03-02T10:08:00Z'
    resourcesDuration: {cpu: 8}
    conditions:
    - {type: Completed, status: 'True'}
- name: one copy is cleaned up
  members:
  - {clusterName: east, applied: true}
  - clusterName: west
    applied: true
    status:
      phase: Succeeded
      progress: 3/3
      startedAt: '2026-03-02T10:01:00Z'
      finishedAt: '2026-03-02T10:08:00Z'
      resourcesDuration: {cpu: 4}
      conditions:
      - {type: PodRunning, status: 'False'}
      - {type: Completed, status: 'True'}
  want: {phase: Succeeded, progress: 6/6}
- name: then the other
  members:
  - {clusterName: east, applied: true}
  - {clusterName: west, applied: true}
  want: {phase: Succeeded}
---
name: workflow-failure-stays
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    entrypoint: main
    serviceAccountName: runner
    templates:
    - {name: main, container: {image: main, envFrom: [{secretRef: {name: token}}]}}
steps:
- name: one fails
  members:
  - {clusterName: east, applied: true, status: {phase: Failed, finishedAt: '2026-03-02T10:04:00Z'}}
  - clusterName: west
    applied: true
    status:
      phase: Succeeded
      progress: 3/3
      startedAt: '2026-03-02T10:01:00Z'
      finishedAt: '2026-03-02T10:05:00Z'
      resourcesDuration: {cpu: 4}
      conditions:
      - {type: PodRunning, status: 'False'}
      - {type: Completed, status: 'True'}
  want: {phase: Failed}
- name: it is removed
  members:
  - clusterName: east
    applied: true
    status:
      phase: Succeeded
      progress: 3/3
      startedAt: '2026-03-02T10:01:00Z'
      finishedAt: '2026-03-02T10:05:00Z'
      resourcesDuration: {cpu: 4}
      conditions:
      - {type: PodRunning, status: 'False'}
      - {type: Completed, status: 'True'}
  want: {phase: Failed}
- name: a retry ends unseen
  members:
  - clusterName: east
    applied: true
    status:
      phase: Succeeded
      progress: 3/3
      startedAt: '2026-03-02T10:01:00Z'
      finishedAt: '2026-03-02T10:05:00Z'
      resourcesDuration: {cpu: 4}
      conditions:
      - {type: PodRunning, status: 'False'}
      - {type: Completed, status: 'True'}
  - clusterName: west
    applied: true
    status:
      phase: Succeeded
      progress: 3/3
      startedAt: '2026-03-02T10:01:00Z'
      finishedAt: '2026-03-02T10:09:00Z'
      resourcesDuration: {cpu: 4}
      conditions:
      - {type: PodRunning, status: 'False'}
      - {type: Completed, status: 'True'}
  want: {phase: Succeeded}
---
name: workflow-dependencies
operation: dependencies
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    serviceAccountName: runner
    workflowTemplateRef: {name: base}
    templates:
    - containerSet: {containers: [{envFrom: [{secretRef: {name: token}}, {secretRef: {name: '{{inputs.parameters.key}}'}}]}]}
want:
- {kind: ServiceAccount, name: runner}
- {kind: Secret, name: token}
- {kind: WorkflowTemplate, name: base}
---
name: workflow-running
operation: health
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: shop, namespace: retail, generation: 2}
  status:
    phase: Running
    progress: 1/3
    startedAt: '2026-03-02T10:02:00Z'
    conditions:
    - {type: PodRunning, status: 'True'}
want: {state: Progressing, healthy: true}
---
name: workflow-error
operation: health
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {phase: Error}
want: {state: Degraded, healthy: false}
---
name: workflow-new
operation: health
object: {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: shop, namespace: retail, generation: 2}}
want: {state: Progressing, healthy: false}
