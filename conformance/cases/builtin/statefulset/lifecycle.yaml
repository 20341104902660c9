# Model-labelled.
---
name: statefulset-rolls-to-a-new-revision
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 4
    serviceName: web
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
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      currentReplicas: 2
      currentRevision: web-a
      updateRevision: web-a
  - {clusterName: west, applied: true}
  want: {observedGeneration: null, replicas: 2, updateRevision: web-a}
- name: both are up
  members:
  - clusterName: east
    applied: true
    status:
      generation: 1
      observedGeneration: 1
      resourceTemplateGeneration: 1
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      currentReplicas: 2
      currentRevision: web-a
      updateRevision: web-a
  - clusterName: west
    applied: true
    status:
      generation: 1
      observedGeneration: 1
      resourceTemplateGeneration: 1
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      currentReplicas: 2
      currentRevision: web-a
      updateRevision: web-a
  want:
    replicas: 4
    updatedReplicas: 4
    readyReplicas: 4
    availableReplicas: 4
    observedGeneration: 1
    currentRevision: web-a
    updateRevision: web-a
- name: west has the new template
  object: {metadata: {generation: 2}}
  members:
  - clusterName: east
    applied: true
    status:
      generation: 1
      observedGeneration: 1
      resourceTemplateGeneration: 1
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      currentReplicas: 2
      currentRevision: web-a
      updateRevision: web-a
  - clusterName: west
    applied: true
    status:
      generation: 2
      observedGeneration: 2
      resourceTemplateGeneration: 2
      replicas: 2
      updatedReplicas: 1
      readyReplicas: 2
      availableReplicas: 2
      currentReplicas: 1
      currentRevision: web-a
      updateRevision: web-b
  want: {observedGeneration: 1, currentRevision: web-a, updateRevision: web-b}
- name: west is done and east rolls
  members:
  - clusterName: east
    applied: true
    status:
      generation: 2
      observedGeneration: 2
      resourceTemplateGeneration: 2
      replicas: 2
      updatedReplicas: 1
      readyReplicas: 2
      availableReplicas: 2
      currentReplicas: 1
      currentRevision: web-a
      updateRevision: web-b
  - clusterName: west
    applied: true
    status:
      generation: 2
      observedGeneration: 2
      resourceTemplateGeneration: 2
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      currentReplicas: 2
      currentRevision: web-b
      updateRevision: web-b
  want:
    replicas: 4
    updatedReplicas: 3
    readyReplicas: 4
    availableReplicas: 4
    observedGeneration: 2
    currentRevision: web-a
    updateRevision: web-b
- name: both are done
  members:
  - clusterName: east
    applied: true
    status:
      generation: 2
      observedGeneration: 2
      resourceTemplateGeneration: 2
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      currentReplicas: 2
      currentRevision: web-b
      updateRevision: web-b
  - clusterName: west
    applied: true
    status:
      generation: 2
      observedGeneration: 2
      resourceTemplateGeneration: 2
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      currentReplicas: 2
      currentRevision: web-b
      updateRevision: web-b
  want:
    replicas: 4
    updatedReplicas: 4
    readyReplicas: 4
    availableReplicas: 4
    currentReplicas: 4
    currentRevision: web-b
    updateRevision: web-b
- name: withdrawn
  object: {metadata: {generation: 3}, spec: {replicas: 0}}
  members: []
  want: {replicas: 0, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0, observedGeneration: 3}
