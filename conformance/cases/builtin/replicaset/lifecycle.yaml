# Model-labelled.
---
name: replicaset-fails-recovers-and-is-withdrawn
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
steps:
- name: one member is silent
  members:
  - clusterName: east
    applied: true
    status:
      generation: 1
      observedGeneration: 1
      resourceTemplateGeneration: 1
      replicas: 2
      fullyLabeledReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
  - {clusterName: west, applied: true}
  want: {replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, availableReplicas: 2, observedGeneration: null}
- name: it is over quota
  members:
  - clusterName: east
    applied: true
    status:
      generation: 1
      observedGeneration: 1
      resourceTemplateGeneration: 1
      replicas: 2
      fullyLabeledReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
  - clusterName: west
    applied: true
    status:
      generation: 1
      observedGeneration: 1
      resourceTemplateGeneration: 1
      replicas: 0
      fullyLabeledReplicas: 0
      readyReplicas: 0
      availableReplicas: 0
      conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate}]
  want: {observedGeneration: 1, conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate}]}
- name: it recovers
  members:
  - clusterName: east
    applied: true
    status:
      generation: 1
      observedGeneration: 1
      resourceTemplateGeneration: 1
      replicas: 2
      fullyLabeledReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
  - clusterName: west
    applied: true
    status:
      generation: 1
      observedGeneration: 1
      resourceTemplateGeneration: 1
      replicas: 2
      fullyLabeledReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
  want: {replicas: 4, fullyLabeledReplicas: 4, readyReplicas: 4, availableReplicas: 4}
  reject: [{conditions: [{type: ReplicaFailure}]}]
- name: withdrawn
  object: {metadata: {generation: 2}, spec: {replicas: 0}}
  members: []
  want: {replicas: 0, fullyLabeledReplicas: 0, readyReplicas: 0, availableReplicas: 0, observedGeneration: 2}
