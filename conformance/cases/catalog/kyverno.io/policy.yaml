# Model-labelled.
---
name: policy-life-cycle
object:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {background: true}
steps:
- name: one is silent
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      ready: true
      rulecount: {validate: 2, mutate: 0, generate: 0, verifyimages: 0}
      conditions:
      - {type: Ready, status: 'True', reason: Succeeded}
  - {clusterName: west, applied: true}
  want: {ready: false, conditions: [{type: Ready, status: Unknown}]}
- name: both are ready
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      ready: true
      rulecount: {validate: 2, mutate: 0, generate: 0, verifyimages: 0}
      conditions:
      - {type: Ready, status: 'True', reason: Succeeded}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      ready: true
      rulecount: {validate: 2, mutate: 0, generate: 0, verifyimages: 0}
      conditions:
      - {type: Ready, status: 'True', reason: Succeeded}
  want: {ready: true, rulecount: {validate: 4}, conditions: [{type: Ready, status: 'True'}]}
---
name: policy-ready
operation: health
object:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: shop, namespace: retail, generation: 2}
  status:
    ready: true
    rulecount: {validate: 2, mutate: 0, generate: 0, verifyimages: 0}
    conditions:
    - {type: Ready, status: 'True', reason: Succeeded}
want: {state: Healthy, healthy: true}
---
name: policy-failed
operation: health
object:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {conditions: [{type: Ready, status: 'False', reason: Failed}]}
want: {state: Degraded, healthy: false}
