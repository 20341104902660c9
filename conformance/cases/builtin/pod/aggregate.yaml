# Model-labelled.
---
name: pod-failed-outranks-pending
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
members:
- {clusterName: east, applied: true, status: {phase: Pending}}
- {clusterName: west, applied: true, status: {phase: Failed}}
want: {phase: Failed}
---
name: pod-pending-outranks-running
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
members:
- {clusterName: east, applied: true, status: {phase: Running}}
- {clusterName: west, applied: true, status: {phase: Pending}}
want: {phase: Pending}
---
name: pod-running-outranks-succeeded
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
members:
- {clusterName: east, applied: true, status: {phase: Succeeded}}
- {clusterName: west, applied: true, status: {phase: Running}}
want: {phase: Running}
---
name: pod-failed-outranks-silence
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
members:
- {clusterName: east, applied: true}
- {clusterName: west, applied: true, status: {phase: Failed}}
want: {phase: Failed}
---
name: pod-without-members-is-pending
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
members: []
want: {phase: Pending}
reject: [{conditions: [{type: Ready, status: 'True'}]}]
---
name: pod-stale-member-holds-success-back
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
members:
- {clusterName: east, applied: true, status: {phase: Succeeded}}
- {clusterName: west, applied: true, stale: true, status: {phase: Succeeded}}
reject: [{phase: Succeeded}]
---
name: pod-unknown-phase-holds-success-back
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
members:
- {clusterName: east, applied: true, status: {phase: Succeeded}}
- {clusterName: west, applied: true, status: {phase: Unknown}}
reject: [{phase: Succeeded}]
---
name: pod-containers-pair-by-name
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}, {name: proxy, image: 'proxy:1'}]}
members:
- clusterName: east
  applied: true
  status:
    phase: Running
    containerStatuses:
    - {name: app, image: 'app:1', ready: true, restartCount: 1, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
    - {name: proxy, image: 'proxy:1', ready: true, restartCount: 2, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
- clusterName: west
  applied: true
  status:
    phase: Running
    containerStatuses:
    - {name: proxy, image: 'proxy:1', ready: false, restartCount: 4, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
    - {name: app, image: 'app:1', ready: true, restartCount: 3, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
want:
  containerStatuses:
  - {name: app, ready: true, restartCount: 4, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
  - {name: proxy, ready: false, restartCount: 6, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
---
name: pod-crash-loop-is-worse-than-running
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
members:
- clusterName: east
  applied: true
  status:
    phase: Running
    containerStatuses:
    - {name: app, image: 'app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
- clusterName: west
  applied: true
  status:
    phase: Running
    containerStatuses:
    - {name: app, image: 'app:1', ready: false, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff}}}
want: {containerStatuses: [{name: app, ready: false, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff}}}]}
reject: [{containerStatuses: [{state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}]}]
---
name: pod-crash-loop-is-worse-than-starting
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
members:
- clusterName: east
  applied: true
  status:
    phase: Pending
    containerStatuses:
    - {name: app, image: 'app:1', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}
- clusterName: west
  applied: true
  status:
    phase: Running
    containerStatuses:
    - {name: app, image: 'app:1', ready: false, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff}}}
want: {containerStatuses: [{name: app, ready: false, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff}}}]}
---
name: pod-running-is-worse-than-completed
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}], restartPolicy: Never}
members:
- clusterName: east
  applied: true
  status:
    phase: Succeeded
    containerStatuses:
    - {name: app, image: 'app:1', ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed}}}
- clusterName: west
  applied: true
  status:
    phase: Running
    containerStatuses:
    - {name: app, image: 'app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
want: {containerStatuses: [{state: {running: {startedAt: '2026-05-04T09:01:00Z'}, terminated: null}, ready: false}]}
---
name: pod-failure-is-worse-than-running
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}], restartPolicy: Never}
members:
- clusterName: east
  applied: true
  status:
    phase: Running
    containerStatuses:
    - {name: app, image: 'app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
- clusterName: west
  applied: true
  status:
    phase: Failed
    containerStatuses:
    - {name: app, image: 'app:1', ready: false, restartCount: 0, state: {terminated: {exitCode: 2, reason: Error}}}
want:
  phase: Failed
  containerStatuses: [{name: app, ready: false, restartCount: 0, state: {terminated: {exitCode: 2, reason: Error}}}]
---
name: pod-failure-is-worse-than-completed
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}], restartPolicy: Never}
members:
- clusterName: east
  applied: true
  status:
    phase: Succeeded
    containerStatuses:
    - {name: app, image: 'app:1', ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed}}}
- clusterName: west
  applied: true
  status:
    phase: Failed
    containerStatuses:
    - {name: app, image: 'app:1', ready: false, restartCount: 0, state: {terminated: {exitCode: 2, reason: Error}}}
want: {containerStatuses: [{name: app, ready: false, restartCount: 0, state: {terminated: {exitCode: 2, reason: Error}}}]}
---
name: pod-container-is-not-ready-while-a-member-is-silent
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
members:
- clusterName: east
  applied: true
  status:
    phase: Running
    containerStatuses:
    - {name: app, image: 'app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
    conditions: [{type: Ready, status: 'True'}]
- {clusterName: west, applied: true}
want:
  phase: Pending
  containerStatuses: [{name: app, ready: false}]
  conditions: [{type: Ready, status: Unknown, reason: MemberNotReported}]
---
name: pod-init-containers-pair-by-name
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}], initContainers: [{name: setup, image: 'setup:1'}]}
members:
- clusterName: east
  applied: true
  status:
    phase: Running
    initContainerStatuses:
    - {name: setup, image: 'setup:1', ready: true, restartCount: 1, state: {terminated: {exitCode: 0, reason: Completed}}}
- clusterName: west
  applied: true
  status:
    phase: Pending
    initContainerStatuses:
    - {name: setup, image: 'setup:1', ready: false, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}}
want: {initContainerStatuses: [{name: setup, ready: false, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]}
---
name: pod-every-condition-needs-all
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
members:
- clusterName: east
  applied: true
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True'}
    - {type: Ready, status: 'True'}
    - {type: example.com/gate, status: 'True'}
- clusterName: west
  applied: true
  status:
    phase: Running
    conditions: [{type: PodScheduled, status: 'True'}, {type: Ready, status: 'False', reason: ContainersNotReady}]
want:
  conditions:
  - {type: PodScheduled, status: 'True'}
  - {type: Ready, status: 'False', reason: ContainersNotReady}
  - {type: example.com/gate, status: Unknown, reason: MemberNotReported}
reject: [{conditions: [{type: Initialized}]}]
---
name: pod-with-one-member-shows-its-details
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
members:
- clusterName: east
  applied: true
  status:
    phase: Failed
    reason: Evicted
    message: the node was low on memory
    startTime: '2026-05-04T09:00:00Z'
    podIP: 10.1.0.5
    podIPs: [{ip: 10.1.0.5}]
    hostIP: 192.0.2.1
    hostIPs: [{ip: 192.0.2.1}]
want:
  phase: Failed
  reason: Evicted
  startTime: '2026-05-04T09:00:00Z'
  podIP: 10.1.0.5
  podIPs: [{ip: 10.1.0.5}]
  hostIP: 192.0.2.1
  hostIPs: [{ip: 192.0.2.1}]
reject: [{message: null}]
---
name: pod-with-a-second-silent-member-has-no-addresses
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
members:
- clusterName: east
  applied: true
  status: {phase: Running, podIP: 10.1.0.5, podIPs: [{ip: 10.1.0.5}], hostIP: 192.0.2.1, hostIPs: [{ip: 192.0.2.1}]}
- {clusterName: west, applied: true}
want: {podIP: null, podIPs: null, hostIP: null, hostIPs: null}
---
name: pod-never-takes-qos-class-or-a-members-generation
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
  status: {qosClass: BestEffort}
members:
- clusterName: east
  applied: true
  status:
    generation: 7
    observedGeneration: 7
    resourceTemplateGeneration: 1
    phase: Running
    qosClass: Burstable
    conditions: [{type: Ready, status: 'True', observedGeneration: 7}]
want: {qosClass: BestEffort}
reject: [{observedGeneration: 7}, {conditions: [{type: Ready, status: 'True', observedGeneration: 7}]}]
