# Model-labelled.
---
name: deployment-sums-all-six-counters
object:
  apiVersion: apps/v1
  kind: Deployment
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
    replicas: 3
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 1
    unavailableReplicas: 2
    terminatingReplicas: 1
- clusterName: west
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 5
    updatedReplicas: 4
    readyReplicas: 3
    availableReplicas: 3
    unavailableReplicas: 2
    terminatingReplicas: 2
want:
  replicas: 8
  updatedReplicas: 6
  readyReplicas: 5
  availableReplicas: 4
  unavailableReplicas: 4
  terminatingReplicas: 3
---
name: deployment-never-takes-collision-count
description: The API server refuses a collisionCount that decreases.
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    collisionCount: 3
want: {replicas: 2, collisionCount: null}
---
name: deployment-keeps-fields-that-the-rule-does-not-name
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
  status: {collisionCount: 7}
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
    collisionCount: 1
want: {replicas: 2, collisionCount: 7}
---
name: deployment-observes-the-hubs-generation-not-a-members
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 3}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- clusterName: east
  applied: true
  status:
    generation: 9
    observedGeneration: 9
    resourceTemplateGeneration: 3
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- clusterName: west
  applied: true
  status:
    generation: 14
    observedGeneration: 14
    resourceTemplateGeneration: 3
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
want: {observedGeneration: 3, generation: null, resourceTemplateGeneration: null}
---
name: deployment-member-ahead-of-the-hub-is-current
description: Both generation tests are "at least".
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 3}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- clusterName: east
  applied: true
  status:
    generation: 2
    observedGeneration: 3
    resourceTemplateGeneration: 5
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
want: {observedGeneration: 3}
---
name: deployment-waits-for-a-member-that-has-not-observed-itself
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 3}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
  status: {observedGeneration: 2}
members:
- clusterName: east
  applied: true
  status:
    generation: 3
    observedGeneration: 3
    resourceTemplateGeneration: 3
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- clusterName: west
  applied: true
  status:
    generation: 6
    observedGeneration: 5
    resourceTemplateGeneration: 3
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
want:
  observedGeneration: 2
  replicas: 4
  readyReplicas: 4
  conditions: [{type: Progressing, status: 'True', reason: ReplicaSetUpdated}]
---
name: deployment-waits-for-a-member-on-the-old-template
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 3}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
  status: {observedGeneration: 2}
members:
- clusterName: east
  applied: true
  status:
    generation: 3
    observedGeneration: 3
    resourceTemplateGeneration: 3
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- clusterName: west
  applied: true
  status:
    generation: 6
    observedGeneration: 6
    resourceTemplateGeneration: 2
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
want:
  observedGeneration: 2
  replicas: 4
  readyReplicas: 4
  conditions: [{type: Progressing, status: 'True', reason: ReplicaSetUpdated}]
---
name: deployment-waits-for-a-member-without-a-stamp
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 3}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
  status: {observedGeneration: 2}
members:
- clusterName: east
  applied: true
  status:
    generation: 3
    observedGeneration: 3
    resourceTemplateGeneration: 3
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- clusterName: west
  applied: true
  status:
    generation: 6
    observedGeneration: 6
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
want:
  observedGeneration: 2
  replicas: 4
  readyReplicas: 4
  conditions: [{type: Progressing, status: 'True', reason: ReplicaSetUpdated}]
---
name: deployment-waits-for-a-member-that-is-stale
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 3}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
  status: {observedGeneration: 2}
members:
- clusterName: east
  applied: true
  status:
    generation: 3
    observedGeneration: 3
    resourceTemplateGeneration: 3
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- clusterName: west
  applied: true
  stale: true
  status:
    generation: 3
    observedGeneration: 3
    resourceTemplateGeneration: 3
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
want:
  observedGeneration: 2
  replicas: 4
  readyReplicas: 4
  conditions: [{type: Progressing, status: 'True', reason: ReplicaSetUpdated}]
---
name: deployment-member-with-no-status-is-silent
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- {clusterName: west, applied: true}
want:
  observedGeneration: null
  replicas: 2
  conditions:
  - {type: Available, status: Unknown, reason: MemberNotReported}
  - {type: Progressing, status: 'True', reason: ReplicaSetUpdated}
---
name: deployment-member-with-an-empty-status-is-silent
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- {clusterName: west, applied: true, status: {}}
want:
  observedGeneration: null
  replicas: 2
  conditions:
  - {type: Available, status: Unknown, reason: MemberNotReported}
  - {type: Progressing, status: 'True', reason: ReplicaSetUpdated}
---
name: deployment-member-with-a-failed-apply-is-silent
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- {clusterName: west, applied: false, appliedMessage: denied by a policy}
want:
  observedGeneration: null
  replicas: 2
  conditions:
  - {type: Available, status: Unknown, reason: MemberNotReported}
  - {type: Progressing, status: 'True', reason: ReplicaSetUpdated}
---
name: deployment-stale-member-does-not-make-it-available
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- clusterName: west
  applied: true
  stale: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
want: {replicas: 4, conditions: [{type: Available, status: Unknown, reason: MemberNotReported}]}
---
name: deployment-unavailable-outranks-silence
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable}
    - {type: Progressing, status: 'True', reason: ReplicaSetUpdated}
- {clusterName: west, applied: true}
want: {conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable}]}
---
name: deployment-member-without-available-makes-it-unknown
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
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
    conditions: [{type: Progressing, status: 'True', reason: ReplicaSetUpdated}]
want: {conditions: [{type: Available, status: Unknown, reason: MemberNotReported}]}
---
name: deployment-message-names-the-deciding-cluster
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- clusterName: west
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: too few pods}
    - {type: Progressing, status: 'True', reason: ReplicaSetUpdated}
want: {conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: 'west: too few pods'}]}
---
name: deployment-message-counts-clusters-past-the-third
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- clusterName: a
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: too few pods}]
- clusterName: b
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: too few pods}]
- clusterName: c
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: too few pods}]
- clusterName: d
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: too few pods}]
- clusterName: e
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: too few pods}]
want:
  conditions:
  - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: 'a, b, c and 2 more: too few pods'}
---
name: deployment-leaves-out-unreported-conditions
description: Progressing is derived, so it is always there.
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
want: {conditions: [{type: Progressing, status: 'True', reason: ReplicaSetUpdated}]}
reject: [{conditions: [{type: Available}]}, {conditions: [{type: ReplicaFailure}]}]
---
name: deployment-deadline-of-a-current-member-wins
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- clusterName: east
  applied: true
  status:
    generation: 2
    observedGeneration: 2
    resourceTemplateGeneration: 2
    replicas: 3
    updatedReplicas: 1
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}
- {clusterName: west, applied: true}
want: {conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}
---
name: deployment-deadline-on-an-old-template-is-ignored
description: A fix for a stuck rollout must not fail at once on what the member said of the broken template.
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- clusterName: east
  applied: true
  status:
    generation: 4
    observedGeneration: 4
    resourceTemplateGeneration: 1
    replicas: 3
    updatedReplicas: 1
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}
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
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
want: {conditions: [{type: Progressing, status: 'True', reason: ReplicaSetUpdated}]}
---
name: deployment-deadline-of-a-stale-member-is-ignored
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- clusterName: east
  applied: true
  stale: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 3
    updatedReplicas: 1
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}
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
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
want: {conditions: [{type: Progressing, status: 'True', reason: ReplicaSetUpdated}]}
---
name: deployment-one-rolling-member-keeps-it-rolling
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- clusterName: west
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 3
    updatedReplicas: 1
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetCreated}
want:
  observedGeneration: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
  - {type: Progressing, status: 'True', reason: ReplicaSetUpdated}
---
name: deployment-replica-failure-anywhere-shows
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- {clusterName: north, applied: true}
- clusterName: west
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 0
    updatedReplicas: 0
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', reason: MinimumReplicasUnavailable}
    - {type: ReplicaFailure, status: 'True', reason: FailedCreate}
want: {conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate}]}
---
name: deployment-replica-failure-that-is-never-true-is-false
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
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
    conditions: [{type: ReplicaFailure, status: 'False', reason: Recovered}]
want: {conditions: [{type: ReplicaFailure, status: 'False'}]}
---
name: deployment-without-members-is-not-complete
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
  status: {replicas: 4, updatedReplicas: 4, readyReplicas: 4, availableReplicas: 4, observedGeneration: 1}
members: []
want: {observedGeneration: 2, replicas: 0, conditions: [{type: Progressing, status: 'True', reason: ReplicaSetUpdated}]}
reject: [{conditions: [{type: Available, status: 'True'}]}]
---
name: deployment-absent-replicas-is-not-scaled-to-zero
description: An absent spec.replicas means 1.
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members: []
want: {conditions: [{type: Progressing, status: 'True', reason: ReplicaSetUpdated}]}
reject: [{conditions: [{type: Available, status: 'True'}]}]
---
name: deployment-scaled-to-zero-waits-for-a-silent-member
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 0
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- {clusterName: east, applied: true}
want: {observedGeneration: null, conditions: [{type: Progressing, status: 'True', reason: ReplicaSetUpdated}]}
reject: [{conditions: [{type: Available, status: 'True'}]}]
---
name: deployment-duplicated-follows-the-worst-member
object:
  apiVersion: apps/v1
  kind: Deployment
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
    replicas: 5
    updatedReplicas: 2
    readyReplicas: 4
    availableReplicas: 3
    unavailableReplicas: 1
- clusterName: west
  applied: true
  status:
    generation: 1
    observedGeneration: 1
    resourceTemplateGeneration: 1
    replicas: 4
    updatedReplicas: 3
    readyReplicas: 2
    availableReplicas: 2
    unavailableReplicas: 2
want: {replicas: 5, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2, unavailableReplicas: 2}
---
name: deployment-duplicated-takes-a-silent-member-as-zero
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 4
    readyReplicas: 4
    availableReplicas: 4
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- {clusterName: west, applied: true}
want: {replicas: 4, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0}
---
name: deployment-duplicated-without-members-is-zero
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, annotations: {statusfold.io/placement: Duplicated}}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
  status: {replicas: 4, updatedReplicas: 4, readyReplicas: 4, availableReplicas: 4}
members: []
want: {replicas: 0, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0}
---
name: deployment-other-placements-are-summed
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, annotations: {statusfold.io/placement: Divided}}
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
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
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
want: {replicas: 4, updatedReplicas: 4, readyReplicas: 4, availableReplicas: 4}
---
name: deployment-ignores-fields-of-newer-members
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    warmReplicas: 1
want: {replicas: 2, warmReplicas: null}
---
name: deployment-members-may-be-whole-objects
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- clusterName: east
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {generation: 7, annotations: {resourcetemplate.karmada.io/generation: '2'}}
    status:
      replicas: 1
      updatedReplicas: 1
      readyReplicas: 1
      availableReplicas: 1
      observedGeneration: 7
      conditions:
      - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
      - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
- clusterName: west
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {generation: 3, annotations: {resourcetemplate.karmada.io/generation: '2'}}
    status:
      replicas: 3
      updatedReplicas: 3
      readyReplicas: 3
      availableReplicas: 3
      observedGeneration: 3
      conditions:
      - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
      - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
want:
  replicas: 4
  updatedReplicas: 4
  readyReplicas: 4
  availableReplicas: 4
  observedGeneration: 2
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
  - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
---
name: deployment-refuses-a-cluster-named-twice
object:
  apiVersion: apps/v1
  kind: Deployment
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
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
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
    conditions:
    - {type: Available, status: 'True', reason: MinimumReplicasAvailable}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}
wantError: east
---
name: deployment-refuses-a-count-of-the-wrong-type
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- {clusterName: east, applied: true, status: {readyReplicas: two}}
wantError: readyReplicas
---
name: deployment-refuses-a-sum-that-overflows
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: 'app:1'}]}}
members:
- {clusterName: east, applied: true, status: {readyReplicas: 2147483647}}
- {clusterName: west, applied: true, status: {readyReplicas: 1}}
wantError: readyReplicas
