# Model-labelled.
---
name: kruise-cloneset-life-cycle
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    replicas: 3
    selector: {matchLabels: {app: shop}}
    template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
steps:
- {name: no members, members: [], want: {replicas: 0}}
- name: one member lags
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      updatedReadyReplicas: 2
      currentRevision: b
      updateRevision: b
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 1
      observedGeneration: 7
      replicas: 1
      updatedReplicas: 0
      readyReplicas: 1
      availableReplicas: 1
      updatedReadyReplicas: 1
      currentRevision: c
      updateRevision: c
  want: {replicas: 3, updatedReplicas: 2, readyReplicas: 3}
- name: all are updated
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      replicas: 2
      updatedReplicas: 2
      readyReplicas: 2
      availableReplicas: 2
      updatedReadyReplicas: 2
      currentRevision: b
      updateRevision: b
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      replicas: 1
      updatedReplicas: 1
      readyReplicas: 1
      availableReplicas: 1
      updatedReadyReplicas: 1
      currentRevision: c
      updateRevision: c
  want:
    observedGeneration: 2
    updatedReplicas: 3
    availableReplicas: 3
    updatedReadyReplicas: 3
    updateRevision: b
    currentRevision: b
---
name: kruise-cloneset-complete
operation: health
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, readyReplicas: 3, availableReplicas: 3}
want: {state: Healthy, healthy: true}
---
name: kruise-cloneset-rolling
operation: health
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, readyReplicas: 3, availableReplicas: 3}
want: {state: Progressing, healthy: false}
---
name: kruise-cloneset-dependencies
operation: dependencies
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    replicas: 3
    selector: {matchLabels: {app: shop}}
    template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
want:
- {kind: ConfigMap, name: settings}
---
name: kruise-cloneset-at-its-partition
operation: health
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {replicas: 3, updateStrategy: {partition: 50%}}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, readyReplicas: 3, availableReplicas: 3}
want: {state: Healthy, healthy: true}
---
name: kruise-cloneset-paused
operation: health
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {replicas: 3, updateStrategy: {paused: true}}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, readyReplicas: 3, availableReplicas: 3}
want: {state: Suspended, healthy: false}
---
name: kruise-cloneset-cannot-scale
operation: health
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {replicas: 3}
  status:
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 3
    readyReplicas: 3
    availableReplicas: 3
    conditions:
    - {type: FailedScale, status: 'True', reason: Forbidden}
want: {state: Degraded, healthy: false}
---
name: kruise-cloneset-duplicated
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: shop, namespace: retail, generation: 2, annotations: {statusfold.io/placement: Duplicated}}
  spec:
    replicas: 3
    selector: {matchLabels: {app: shop}}
    template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
steps:
- name: the worst member counts
  members:
  - clusterName: east
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 7, replicas: 3, readyReplicas: 3}
  - clusterName: west
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 7, replicas: 4, readyReplicas: 2}
  want: {replicas: 4, readyReplicas: 2}
- name: one is silent
  members:
  - clusterName: east
    applied: true
    status: {generation: 7, resourceTemplateGeneration: 2, observedGeneration: 7, replicas: 3, readyReplicas: 3}
  - {clusterName: west, applied: true}
  want: {replicas: 3, readyReplicas: 0}
---
name: kruise-cloneset-v1beta1-paused
operation: health
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {replicas: 3, updateStrategy: {rollingUpdate: {paused: true}}}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, readyReplicas: 3, availableReplicas: 3}
want: {state: Suspended, healthy: false}
