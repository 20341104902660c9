# Model-labelled.
---
name: replicaset-sums-its-four-counters
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- clusterName: east
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 4
    fullyLabeledReplicas: 3
    readyReplicas: 2
    availableReplicas: 1
- clusterName: west
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 5
    fullyLabeledReplicas: 5
    readyReplicas: 4
    availableReplicas: 4
want: {replicas: 9, fullyLabeledReplicas: 8, readyReplicas: 6, availableReplicas: 5, observedGeneration: 1}
reject: [{conditions: [{type: ReplicaFailure}]}]
---
name: replicaset-replica-failure-anywhere-shows
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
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
want: {conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate}]}
---
name: replicaset-waits-for-a-member-on-the-old-template
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
  status: {observedGeneration: 1}
members:
- clusterName: east
  applied: true
  status:
    generation: 2
    observedGeneration: 2
    resourceTemplateGeneration: 2
    replicas: 2
    fullyLabeledReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
- clusterName: west
  applied: true
  status:
    generation: 5
    observedGeneration: 5
    resourceTemplateGeneration: 1
    replicas: 2
    fullyLabeledReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
want: {observedGeneration: 1, replicas: 4}
---
name: replicaset-duplicated-follows-the-worst-member
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 1, annotations: {statusfold.io/placement: Duplicated}}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- clusterName: east
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 4
    fullyLabeledReplicas: 4
    readyReplicas: 2
    availableReplicas: 1
- clusterName: west
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 3
    fullyLabeledReplicas: 3
    readyReplicas: 3
    availableReplicas: 3
want: {replicas: 4, fullyLabeledReplicas: 3, readyReplicas: 2, availableReplicas: 1}
---
name: replicaset-duplicated-takes-a-silent-member-as-zero
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web, namespace: shop, generation: 1, annotations: {statusfold.io/placement: Duplicated}}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- clusterName: east
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 4
    fullyLabeledReplicas: 4
    readyReplicas: 4
    availableReplicas: 4
- {clusterName: west, applied: true}
want: {replicas: 4, fullyLabeledReplicas: 0, readyReplicas: 0, availableReplicas: 0}
