# Model-labelled.
---
name: statefulset-sums-its-five-counters
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 4
    serviceName: web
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
    updatedReplicas: 1
    readyReplicas: 3
    availableReplicas: 2
    currentReplicas: 3
- clusterName: west
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 5
    updatedReplicas: 3
    readyReplicas: 5
    availableReplicas: 4
    currentReplicas: 2
want: {replicas: 9, updatedReplicas: 4, readyReplicas: 8, availableReplicas: 6, currentReplicas: 5}
---
name: statefulset-tests-against-the-hubs-generation
description: The member's own generation is far past its stamp, which is no reason to wait.
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec:
    replicas: 4
    serviceName: web
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- clusterName: east
  applied: true
  status:
    generation: 9
    observedGeneration: 9
    resourceTemplateGeneration: 2
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    currentReplicas: 2
    currentRevision: web-a
    updateRevision: web-a
want: {observedGeneration: 2}
---
name: statefulset-waits-for-a-member-that-has-not-observed-itself
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec:
    replicas: 4
    serviceName: web
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
  status: {observedGeneration: 1}
members:
- clusterName: east
  applied: true
  status:
    generation: 4
    observedGeneration: 3
    resourceTemplateGeneration: 2
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    currentReplicas: 2
    currentRevision: web-a
    updateRevision: web-a
want: {observedGeneration: 1}
---
name: statefulset-update-revision-is-the-first-current-members
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec:
    replicas: 4
    serviceName: web
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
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
    currentRevision: web-c
    updateRevision: web-c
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
- clusterName: north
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
want: {updateRevision: web-b}
reject: [{currentRevision: web-b}]
---
name: statefulset-current-revision-is-an-unfinished-members
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 4
    serviceName: web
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    currentReplicas: 2
    currentRevision: web-b
    updateRevision: web-b
- clusterName: west
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 2
    updatedReplicas: 1
    readyReplicas: 2
    availableReplicas: 2
    currentReplicas: 1
    currentRevision: web-a
    updateRevision: web-c
want: {currentRevision: web-a, updateRevision: web-b}
---
name: statefulset-revisions-meet-once-every-member-has-finished
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 4
    serviceName: web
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    currentReplicas: 2
    currentRevision: web-b
    updateRevision: web-b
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
    currentRevision: web-c
    updateRevision: web-c
want: {currentRevision: web-b, updateRevision: web-b}
---
name: statefulset-duplicated-follows-the-worst-member
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1, annotations: {statusfold.io/placement: Duplicated}}
  spec:
    replicas: 4
    serviceName: web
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
    updatedReplicas: 1
    readyReplicas: 3
    availableReplicas: 2
    currentReplicas: 3
- clusterName: west
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 3
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    currentReplicas: 1
want: {replicas: 4, updatedReplicas: 1, readyReplicas: 2, availableReplicas: 2, currentReplicas: 1}
---
name: statefulset-duplicated-takes-a-silent-member-as-zero
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 1, annotations: {statusfold.io/placement: Duplicated}}
  spec:
    replicas: 4
    serviceName: web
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
    updatedReplicas: 4
    readyReplicas: 4
    availableReplicas: 4
    currentReplicas: 4
    currentRevision: web-a
    updateRevision: web-a
- {clusterName: west, applied: true}
want: {replicas: 4, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0, currentReplicas: 0}
