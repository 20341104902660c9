# Model-labelled.
---
name: daemonset-rolls-out-and-is-withdrawn
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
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
      desiredNumberScheduled: 2
      currentNumberScheduled: 2
      updatedNumberScheduled: 2
      numberReady: 2
      numberAvailable: 2
      numberUnavailable: 0
      numberMisscheduled: 0
  - {clusterName: west, applied: true}
  want:
    desiredNumberScheduled: 2
    currentNumberScheduled: 2
    updatedNumberScheduled: 2
    numberReady: 2
    numberAvailable: 2
    numberUnavailable: 0
    numberMisscheduled: 0
    observedGeneration: null
- name: both are up
  members:
  - clusterName: east
    applied: true
    status:
      generation: 1
      observedGeneration: 1
      resourceTemplateGeneration: 1
      desiredNumberScheduled: 2
      currentNumberScheduled: 2
      updatedNumberScheduled: 2
      numberReady: 2
      numberAvailable: 2
      numberUnavailable: 0
      numberMisscheduled: 0
  - clusterName: west
    applied: true
    status:
      generation: 1
      observedGeneration: 1
      resourceTemplateGeneration: 1
      desiredNumberScheduled: 3
      currentNumberScheduled: 3
      updatedNumberScheduled: 3
      numberReady: 3
      numberAvailable: 3
      numberUnavailable: 0
      numberMisscheduled: 0
  want:
    desiredNumberScheduled: 5
    currentNumberScheduled: 5
    updatedNumberScheduled: 5
    numberReady: 5
    numberAvailable: 5
    numberUnavailable: 0
    numberMisscheduled: 0
    observedGeneration: 1
- name: east rolls first
  object: {metadata: {generation: 2}}
  members:
  - clusterName: east
    applied: true
    status:
      generation: 2
      observedGeneration: 2
      resourceTemplateGeneration: 2
      desiredNumberScheduled: 2
      currentNumberScheduled: 2
      updatedNumberScheduled: 1
      numberReady: 1
      numberAvailable: 1
      numberUnavailable: 1
      numberMisscheduled: 0
  - clusterName: west
    applied: true
    status:
      generation: 1
      observedGeneration: 1
      resourceTemplateGeneration: 1
      desiredNumberScheduled: 3
      currentNumberScheduled: 3
      updatedNumberScheduled: 3
      numberReady: 3
      numberAvailable: 3
      numberUnavailable: 0
      numberMisscheduled: 0
  want:
    desiredNumberScheduled: 5
    currentNumberScheduled: 5
    updatedNumberScheduled: 4
    numberReady: 4
    numberAvailable: 4
    numberUnavailable: 1
    numberMisscheduled: 0
    observedGeneration: 1
- name: both are done
  members:
  - clusterName: east
    applied: true
    status:
      generation: 2
      observedGeneration: 2
      resourceTemplateGeneration: 2
      desiredNumberScheduled: 2
      currentNumberScheduled: 2
      updatedNumberScheduled: 2
      numberReady: 2
      numberAvailable: 2
      numberUnavailable: 0
      numberMisscheduled: 0
  - clusterName: west
    applied: true
    status:
      generation: 2
      observedGeneration: 2
      resourceTemplateGeneration: 2
      desiredNumberScheduled: 3
      currentNumberScheduled: 3
      updatedNumberScheduled: 3
      numberReady: 3
      numberAvailable: 3
      numberUnavailable: 0
      numberMisscheduled: 0
  want:
    desiredNumberScheduled: 5
    currentNumberScheduled: 5
    updatedNumberScheduled: 5
    numberReady: 5
    numberAvailable: 5
    numberUnavailable: 0
    numberMisscheduled: 0
    observedGeneration: 2
- name: withdrawn
  object: {metadata: {generation: 3}}
  members: []
  want:
    desiredNumberScheduled: 0
    currentNumberScheduled: 0
    updatedNumberScheduled: 0
    numberReady: 0
    numberAvailable: 0
    numberUnavailable: 0
    numberMisscheduled: 0
    observedGeneration: 3
