# Model-labelled.
---
name: fallback-life-cycle
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {replicas: 3}
steps:
- name: one is silent
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      replicas: 2
      readyReplicas: 2
      url: a
      conditions:
      - {type: Ready, status: 'True', reason: Succeeded}
  - {clusterName: west, applied: true}
  want: {observedGeneration: null, replicas: 2, url: null, conditions: [{type: Ready, status: Unknown}]}
- name: one is stalled
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      replicas: 2
      url: a
      zone: x
      conditions:
      - {type: Ready, status: 'True'}
      - {type: Stalled, status: 'False'}
      - {type: NoErrors, status: 'True'}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      replicas: 1
      url: a
      zone: z
      conditions:
      - {type: Ready, status: 'False', reason: Broken}
      - {type: Stalled, status: 'True', reason: Broken}
      - {type: NoErrors, status: 'False'}
  want:
    observedGeneration: 2
    replicas: 3
    url: a
    zone: null
    conditions:
    - {type: Ready, status: 'False', reason: Broken}
    - {type: Stalled, status: 'True'}
    - {type: NoErrors, status: 'False'}
- name: one is still rolling out
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Progressing, status: 'True', reason: ReplicaSetUpdated}
  want: {conditions: [{type: Progressing, status: 'True', reason: ReplicaSetUpdated}]}
- name: one is stuck
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Progressing, status: 'True', reason: ReplicaSetUpdated}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}
  want: {conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}
- name: one is busy, in the other idiom
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Progressing, status: 'False', reason: AsExpected}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      conditions:
      - {type: Progressing, status: 'True', reason: Upgrade}
  want: {conditions: [{type: Progressing, status: 'True', reason: Upgrade}]}
---
name: fallback-bad-news
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {replicas: 3}
steps:
- name: a failure takes no agreement
  members:
  - clusterName: east
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 7, phase: Running, ready: true}
  - clusterName: west
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 7, phase: Failed, ready: false}
  want: {phase: Failed, ready: false}
- name: good news does
  members:
  - clusterName: east
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 7, phase: Running, ready: true}
  - clusterName: west
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 7, phase: Pending}
  want: {phase: null, ready: null}
- name: a stale member makes none
  members:
  - clusterName: east
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 7, phase: Running}
  - clusterName: west
    applied: true
    stale: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 7, phase: Running}
  want: {phase: null}
---
name: fallback-text-generation-before-any
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {replicas: 3}
steps:
- name: it is not left out
  members:
  - clusterName: east
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 1, observedGeneration: '7', phase: Up}
  want: {observedGeneration: '0'}
- name: all have caught up
  members:
  - clusterName: east
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: '7', phase: Up}
  want: {observedGeneration: '2'}
---
name: fallback-text-generation
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {replicas: 3}
steps:
- name: it stays text
  members:
  - clusterName: east
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: '7', phase: Up}
  want: {observedGeneration: '2', phase: Up}
- name: a hash is never current
  members:
  - clusterName: east
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 5f7c, phase: Up}
  want: {observedGeneration: '2'}
---
name: fallback-broken-conventions
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {replicas: 3}
steps:
- name: odd fields are agreed on
  members:
  - clusterName: east
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, replicas: {web: 2}, conditions: {ready: true}}
  - clusterName: west
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, replicas: {web: 2}, conditions: {ready: true}}
  want: {observedGeneration: null, replicas: {web: 2}, conditions: {ready: true}}
- name: or left out
  members:
  - clusterName: east
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, replicas: {web: 2}, conditions: [a]}
  - clusterName: west
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, replicas: 2, conditions: [{type: Ready, status: 'True'}]}
  want: {replicas: null, conditions: null}
---
name: fallback-no-status
operation: health
object: {apiVersion: example.com/v1, kind: Unlisted, metadata: {name: shop, namespace: retail, generation: 2}}
want: {state: Unknown, healthy: true}
---
name: fallback-no-evidence
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {url: a}
want: {state: Unknown, healthy: true}
---
name: fallback-ready
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {conditions: [{type: Ready, status: 'True', reason: Succeeded}]}
want: {state: Healthy, healthy: true}
---
name: fallback-not-observed
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: 'True', reason: Succeeded}]}
want: {state: Progressing, healthy: false}
---
name: fallback-old-condition
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {conditions: [{type: Ready, status: 'True', observedGeneration: 1}]}
want: {state: Progressing, healthy: false}
---
name: fallback-stalled
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {conditions: [{type: Ready, status: 'True'}, {type: Stalled, status: 'True'}]}
want: {state: Degraded, healthy: false}
---
name: fallback-failed-reason
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {conditions: [{type: Ready, status: 'False', reason: InstallFailed}]}
want: {state: Degraded, healthy: false}
---
name: fallback-not-ready
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {conditions: [{type: Ready, status: 'False', reason: Starting}]}
want: {state: Progressing, healthy: false}
---
name: fallback-a-part-is-not-ready
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {conditions: [{type: Ready, status: 'True'}, {type: DatabaseReady, status: 'False'}]}
want: {state: Progressing, healthy: false}
---
name: fallback-reconciling
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {conditions: [{type: Ready, status: 'True'}, {type: Reconciling, status: 'True'}]}
want: {state: Progressing, healthy: false}
---
name: fallback-running
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {phase: Running}
want: {state: Healthy, healthy: true}
---
name: fallback-not-running
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {phase: NotRunning}
want: {state: Progressing, healthy: false}
---
name: fallback-provisioning
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {state: PROVISIONING}
want: {state: Progressing, healthy: false}
---
name: fallback-failed-phase
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {phase: CreateFailed}
want: {state: Degraded, healthy: false}
---
name: fallback-nested-word
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {health: {status: degraded}}
want: {state: Degraded, healthy: false}
---
name: fallback-short
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {replicas: 3, readyReplicas: 2, conditions: [{type: Ready, status: 'True', reason: Succeeded}]}
want: {state: Progressing, healthy: false}
---
name: fallback-paused
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {conditions: [{type: Paused, status: 'True'}]}
want: {state: Suspended, healthy: true}
---
name: fallback-odd-types
operation: health
object:
  apiVersion: example.com/v1
  kind: Unlisted
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {conditions: [3, {type: 4}], phase: [1], replicas: many, observedGeneration: {}, parents: none}
want: {state: Unknown, healthy: true}
