# Model-labelled.
---
name: pod-starts-crashes-and-moves
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}]}
steps:
- name: created
  members:
  - {clusterName: east, applied: true}
  want: {phase: Pending}
- name: running in one member
  members:
  - clusterName: east
    applied: true
    status:
      phase: Running
      containerStatuses:
      - {name: app, image: 'app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
      podIP: 10.1.0.5
      podIPs: [{ip: 10.1.0.5}]
      hostIP: 192.0.2.1
      hostIPs: [{ip: 192.0.2.1}]
      conditions: [{type: Ready, status: 'True'}]
  want:
    phase: Running
    podIP: 10.1.0.5
    containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}]
    conditions: [{type: Ready, status: 'True'}]
- name: a second member crashes
  members:
  - clusterName: east
    applied: true
    status:
      phase: Running
      containerStatuses:
      - {name: app, image: 'app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
      podIP: 10.1.0.5
      podIPs: [{ip: 10.1.0.5}]
      hostIP: 192.0.2.1
      hostIPs: [{ip: 192.0.2.1}]
      conditions: [{type: Ready, status: 'True'}]
  - clusterName: west
    applied: true
    status:
      phase: Running
      containerStatuses:
      - {name: app, image: 'app:1', ready: false, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}
      conditions: [{type: Ready, status: 'False', reason: ContainersNotReady}]
  want:
    podIP: null
    podIPs: null
    containerStatuses: [{name: app, ready: false, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]
    conditions: [{type: Ready, status: 'False', reason: ContainersNotReady}]
- name: it is removed
  members:
  - clusterName: east
    applied: true
    status:
      phase: Running
      containerStatuses:
      - {name: app, image: 'app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
      podIP: 10.1.0.5
      podIPs: [{ip: 10.1.0.5}]
      hostIP: 192.0.2.1
      hostIPs: [{ip: 192.0.2.1}]
      conditions: [{type: Ready, status: 'True'}]
  want:
    podIP: 10.1.0.5
    containerStatuses: [{name: app, ready: true, restartCount: 4, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}]
    conditions: [{type: Ready, status: 'True'}]
- name: the other falls silent
  members:
  - {clusterName: east, applied: true}
  want: {phase: Pending}
  reject: [{conditions: [{type: Ready, status: 'True'}]}]
- name: it is back
  members:
  - clusterName: east
    applied: true
    status:
      phase: Running
      containerStatuses:
      - {name: app, image: 'app:1', ready: true, restartCount: 1, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
      conditions: [{type: Ready, status: 'True'}]
  want:
    containerStatuses: [{name: app, ready: true, restartCount: 4, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}]
---
name: pod-never-restarting-container-stays-terminated
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}], restartPolicy: Never}
steps:
- name: the container exits
  members:
  - clusterName: east
    applied: true
    status:
      phase: Failed
      containerStatuses:
      - {name: app, image: 'app:1', ready: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error}}}
  want: {containerStatuses: [{state: {terminated: {exitCode: 1, reason: Error}}}]}
- name: another member runs it
  members:
  - clusterName: west
    applied: true
    status:
      phase: Running
      containerStatuses:
      - {name: app, image: 'app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
  want: {containerStatuses: [{state: {terminated: {exitCode: 1, reason: Error}, running: null}}]}
- name: no member is left
  members: []
  want: {containerStatuses: [{state: {terminated: {exitCode: 1, reason: Error}}}]}
---
name: pod-on-failure-container-stays-completed
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}], restartPolicy: OnFailure}
steps:
- name: the container exits
  members:
  - clusterName: east
    applied: true
    status:
      phase: Succeeded
      containerStatuses:
      - {name: app, image: 'app:1', ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed}}}
  want: {containerStatuses: [{state: {terminated: {exitCode: 0, reason: Completed}}}]}
- name: another member runs it
  members:
  - clusterName: west
    applied: true
    status:
      phase: Running
      containerStatuses:
      - {name: app, image: 'app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
  want: {containerStatuses: [{state: {terminated: {exitCode: 0, reason: Completed}, running: null}}]}
- name: no member is left
  members: []
  want: {containerStatuses: [{state: {terminated: {exitCode: 0, reason: Completed}}}]}
---
name: pod-on-failure-container-restarts-after-a-failure
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}], restartPolicy: OnFailure}
steps:
- name: the container exits
  members:
  - clusterName: east
    applied: true
    status:
      phase: Running
      containerStatuses:
      - {name: app, image: 'app:1', ready: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error}}}
  want: {containerStatuses: [{state: {terminated: {exitCode: 1, reason: Error}}}]}
- name: another member runs it
  members:
  - clusterName: west
    applied: true
    status:
      phase: Running
      containerStatuses:
      - {name: app, image: 'app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
  want: {containerStatuses: [{state: {running: {startedAt: '2026-05-04T09:01:00Z'}, terminated: null}}]}
---
name: pod-always-restarting-container-runs-again
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}], restartPolicy: Always}
steps:
- name: the container exits
  members:
  - clusterName: east
    applied: true
    status:
      phase: Running
      containerStatuses:
      - {name: app, image: 'app:1', ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed}}}
  want: {containerStatuses: [{state: {terminated: {exitCode: 0, reason: Completed}}}]}
- name: another member runs it
  members:
  - clusterName: west
    applied: true
    status:
      phase: Running
      containerStatuses:
      - {name: app, image: 'app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
  want: {containerStatuses: [{state: {running: {startedAt: '2026-05-04T09:01:00Z'}, terminated: null}}]}
---
name: pod-sidecar-runs-again
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    containers: [{name: app, image: 'app:1'}]
    restartPolicy: Never
    initContainers: [{name: proxy, image: 'proxy:1', restartPolicy: Always}]
steps:
- name: the sidecar exits
  members:
  - clusterName: east
    applied: true
    status:
      phase: Pending
      initContainerStatuses:
      - {name: proxy, image: 'proxy:1', ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed}}}
  want: {initContainerStatuses: [{state: {terminated: {exitCode: 0, reason: Completed}}}]}
- name: it restarts
  members:
  - clusterName: east
    applied: true
    status:
      phase: Pending
      initContainerStatuses:
      - {name: proxy, image: 'proxy:1', ready: true, restartCount: 1, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
  want:
    initContainerStatuses:
    - {name: proxy, ready: true, restartCount: 1, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
---
name: pod-failed-init-container-runs-again
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {containers: [{name: app, image: 'app:1'}], initContainers: [{name: setup, image: 'setup:1'}]}
steps:
- name: it fails
  members:
  - clusterName: east
    applied: true
    status:
      phase: Pending
      initContainerStatuses:
      - {name: setup, image: 'setup:1', ready: false, restartCount: 0, state: {terminated: {exitCode: 1, reason: Error}}}
  want: {initContainerStatuses: [{state: {terminated: {exitCode: 1, reason: Error}}}]}
- name: it restarts
  members:
  - clusterName: east
    applied: true
    status:
      phase: Pending
      initContainerStatuses:
      - {name: setup, image: 'setup:1', ready: false, restartCount: 1, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
  want:
    initContainerStatuses:
    - {name: setup, ready: false, restartCount: 1, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
