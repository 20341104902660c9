# Model-labelled.
---
name: kruise-daemonset-life-cycle
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    selector: {matchLabels: {app: shop}}
    template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
steps:
- name: one member is silent
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      desiredNumberScheduled: 2
      currentNumberScheduled: 2
      updatedNumberScheduled: 2
      numberReady: 2
      numberAvailable: 2
  - {clusterName: west, applied: true}
  want: {numberReady: 2, observedGeneration: null}
- name: both report
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      desiredNumberScheduled: 2
      currentNumberScheduled: 2
      updatedNumberScheduled: 2
      numberReady: 2
      numberAvailable: 2
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      desiredNumberScheduled: 3
      currentNumberScheduled: 3
      updatedNumberScheduled: 1
      numberReady: 2
      numberAvailable: 2
  want:
    desiredNumberScheduled: 5
    currentNumberScheduled: 5
    updatedNumberScheduled: 3
    numberReady: 4
    numberAvailable: 4
    observedGeneration: 2
---
name: kruise-daemonset-dependencies
operation: dependencies
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    selector: {matchLabels: {app: shop}}
    template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
want:
- {kind: ConfigMap, name: settings}
---
name: kruise-daemonset-complete
operation: health
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  metadata: {name: shop, namespace: retail, generation: 2}
  status:
    observedGeneration: 2
    desiredNumberScheduled: 2
    currentNumberScheduled: 2
    updatedNumberScheduled: 2
    numberReady: 2
    numberAvailable: 2
want: {state: Healthy, healthy: true}
---
name: kruise-daemonset-rolling
operation: health
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  metadata: {name: shop, namespace: retail, generation: 2}
  status:
    observedGeneration: 2
    desiredNumberScheduled: 2
    currentNumberScheduled: 2
    updatedNumberScheduled: 1
    numberReady: 2
    numberAvailable: 2
want: {state: Progressing, healthy: false}
---
name: kruise-daemonset-at-its-partition
operation: health
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {updateStrategy: {rollingUpdate: {partition: 1}}}
  status:
    observedGeneration: 2
    desiredNumberScheduled: 2
    currentNumberScheduled: 2
    updatedNumberScheduled: 1
    numberReady: 2
    numberAvailable: 2
want: {state: Healthy, healthy: true}
