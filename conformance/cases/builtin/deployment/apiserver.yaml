# Each `want` was accepted by kube-apiserver 1.34 and read correctly by kubectl and kstatus. Model-labelled.
---
name: deployment-complete-is-available
description: kubectl wait reads Available and kstatus also needs the exact reason NewReplicaSetAvailable.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: default, generation: 1}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:1'}
members:
- clusterName: east
  applied: true
  status:
    generation: 1
    resourceTemplateGeneration: 1
    observedGeneration: 1
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
- clusterName: west
  applied: true
  status:
    generation: 1
    resourceTemplateGeneration: 1
    observedGeneration: 1
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
want:
  observedGeneration: 1
  replicas: 4
  updatedReplicas: 4
  readyReplicas: 4
  availableReplicas: 4
  conditions:
  - {type: Available, status: 'True'}
  - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
---
name: deployment-stale-member-holds-observed-generation
description: West still reports the previous hub generation, so the rollout must not read as observed.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: default, generation: 2}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:2'}
  status:
    observedGeneration: 1
    replicas: 4
    updatedReplicas: 4
    readyReplicas: 4
    availableReplicas: 4
    conditions:
    - {type: Available, status: 'True', lastUpdateTime: null, lastTransitionTime: '2026-12-25T12:00:00Z', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', lastUpdateTime: null, lastTransitionTime: '2026-12-25T12:00:00Z', reason: NewReplicaSetAvailable}
members:
- clusterName: east
  applied: true
  status:
    generation: 2
    resourceTemplateGeneration: 2
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 1
    readyReplicas: 2
    availableReplicas: 2
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Progressing, status: 'True', reason: ReplicaSetUpdated, lastTransitionTime: '2026-12-25T10:01:00Z'}
- clusterName: west
  applied: true
  status:
    generation: 1
    resourceTemplateGeneration: 1
    observedGeneration: 1
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
want: {observedGeneration: 1, replicas: 5}
---
name: deployment-stuck-member-fails-rollout
description: One member past its progress deadline must make rollout status and kstatus fail rather than hang.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: default, generation: 2}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:2'}
  status:
    observedGeneration: 2
    replicas: 5
    updatedReplicas: 3
    readyReplicas: 4
    availableReplicas: 4
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastUpdateTime: null, lastTransitionTime: '2026-12-25T12:00:00Z', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', lastUpdateTime: null, lastTransitionTime: '2026-12-25T12:00:00Z', reason: ReplicaSetUpdated}
members:
- clusterName: east
  applied: true
  status:
    generation: 2
    resourceTemplateGeneration: 2
    observedGeneration: 2
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
- clusterName: west
  applied: true
  status:
    generation: 2
    resourceTemplateGeneration: 2
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 1
    readyReplicas: 2
    availableReplicas: 2
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, message: ReplicaSet "web-7d9c" has timed out
        progressing., lastTransitionTime: '2026-12-25T10:01:00Z'}
want:
  observedGeneration: 2
  updatedReplicas: 3
  conditions:
  - {type: Available, status: 'True'}
  - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}
---
name: deployment-scaled-to-zero-without-members-is-done
description: With spec.replicas 0 and no members left the rollout is finished, as on one cluster.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: default, generation: 4}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:3'}
  status: {observedGeneration: 3, replicas: 4, updatedReplicas: 4, readyReplicas: 4, availableReplicas: 4}
members: []
want:
  observedGeneration: 4
  conditions:
  - {type: Available, status: 'True'}
  - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
---
name: deployment-duplicated-complete
description: Sums above spec.replicas keep kstatus at Pending termination for ever.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web-dup
    namespace: default
    generation: 1
    annotations: {statusfold.io/placement: Duplicated}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:1'}
members:
- clusterName: east
  applied: true
  status:
    generation: 1
    resourceTemplateGeneration: 1
    observedGeneration: 1
    replicas: 3
    updatedReplicas: 3
    readyReplicas: 3
    availableReplicas: 3
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
- clusterName: west
  applied: true
  status:
    generation: 1
    resourceTemplateGeneration: 1
    observedGeneration: 1
    replicas: 3
    updatedReplicas: 3
    readyReplicas: 3
    availableReplicas: 3
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
want:
  replicas: 3
  updatedReplicas: 3
  readyReplicas: 3
  availableReplicas: 3
  conditions:
  - {type: Available, status: 'True'}
  - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
---
name: deployment-duplicated-empty-member-is-not-rolled-out
description: One full member must not hide another with no pods.
operation: aggregate
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web-dup
    namespace: default
    generation: 1
    annotations: {statusfold.io/placement: Duplicated}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'app:1'}
  status:
    replicas: 3
    conditions:
    - {type: Available, status: Unknown, lastUpdateTime: null, lastTransitionTime: '2026-12-25T12:00:00Z', reason: MemberNotReported}
    - {type: Progressing, status: 'True', lastUpdateTime: null, lastTransitionTime: '2026-12-25T12:00:00Z', reason: ReplicaSetUpdated}
members:
- clusterName: east
  applied: true
  status:
    generation: 1
    resourceTemplateGeneration: 1
    observedGeneration: 1
    replicas: 3
    updatedReplicas: 3
    readyReplicas: 3
    availableReplicas: 3
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
- clusterName: west
  applied: true
  status:
    generation: 1
    resourceTemplateGeneration: 1
    observedGeneration: 1
    unavailableReplicas: 3
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Progressing, status: 'True', reason: ReplicaSetUpdated, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: ReplicaFailure, status: 'True', reason: FailedCreate, message: 'pods "web-x" is forbidden: exceeded quota', lastTransitionTime: '2026-12-25T10:01:00Z'}
want:
  replicas: 3
  updatedReplicas: null
  availableReplicas: null
  unavailableReplicas: 3
  conditions:
  - {type: Available, status: 'False'}
  - {type: ReplicaFailure, status: 'True'}
