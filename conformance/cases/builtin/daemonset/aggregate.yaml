# Model-labelled.
---
name: daemonset-sums-its-seven-counters
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- clusterName: east
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    desiredNumberScheduled: 9
    currentNumberScheduled: 8
    updatedNumberScheduled: 7
    numberReady: 6
    numberAvailable: 5
    numberUnavailable: 4
    numberMisscheduled: 1
- clusterName: west
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    desiredNumberScheduled: 6
    currentNumberScheduled: 5
    updatedNumberScheduled: 4
    numberReady: 3
    numberAvailable: 2
    numberUnavailable: 4
    numberMisscheduled: 2
want:
  desiredNumberScheduled: 15
  currentNumberScheduled: 13
  updatedNumberScheduled: 11
  numberReady: 9
  numberAvailable: 7
  numberUnavailable: 8
  numberMisscheduled: 3
  observedGeneration: 1
---
name: daemonset-duplicated-is-still-summed
description: A DaemonSet has no spec.replicas to settle at.
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 1, annotations: {statusfold.io/placement: Duplicated}}
  spec:
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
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
---
name: daemonset-waits-for-a-stale-member
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec:
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
  status: {observedGeneration: 1}
members:
- clusterName: east
  applied: true
  stale: true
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
want:
  desiredNumberScheduled: 2
  currentNumberScheduled: 2
  updatedNumberScheduled: 2
  numberReady: 2
  numberAvailable: 2
  numberUnavailable: 0
  numberMisscheduled: 0
  observedGeneration: 1
