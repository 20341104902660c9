# Each `want` was accepted by kube-apiserver 1.34 and read correctly by kubectl and kstatus. Model-labelled.
---
name: pod-one-status-per-container
description: READY must read 1/1 with restarts summed, and neither one member's address nor its QoS class belongs on the hub.
operation: aggregate
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: app, namespace: default, generation: 1}
  spec:
    containers:
    - {name: app, image: 'app:1'}
members:
- clusterName: east
  applied: true
  status:
    phase: Running
    qosClass: BestEffort
    startTime: '2026-12-25T10:00:00Z'
    podIP: 10.1.0.5
    podIPs:
    - {ip: 10.1.0.5}
    hostIP: 192.0.2.1
    hostIPs:
    - {ip: 192.0.2.1}
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    containerStatuses:
    - name: app
      image: app:1
      imageID: ''
      ready: true
      started: true
      restartCount: 1
      state:
        running: {startedAt: '2026-12-25T10:01:00Z'}
- clusterName: west
  applied: true
  status:
    phase: Running
    qosClass: Burstable
    startTime: '2026-12-25T10:00:00Z'
    podIP: 10.2.0.5
    podIPs:
    - {ip: 10.2.0.5}
    hostIP: 192.0.2.2
    hostIPs:
    - {ip: 192.0.2.2}
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    containerStatuses:
    - name: app
      image: app:1
      imageID: ''
      ready: true
      started: true
      restartCount: 2
      state:
        running: {startedAt: '2026-12-25T10:01:00Z'}
want:
  phase: Running
  podIP: null
  hostIP: null
  containerStatuses:
  - {name: app, ready: true, restartCount: 3}
  conditions:
  - {type: Ready, status: 'True'}
  - {type: ContainersReady, status: 'True'}
---
name: pod-single-member-keeps-addresses
description: With one member the hub Pod can show its IPs, and restartCount does not fall when the other leaves.
operation: aggregate
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: app, namespace: default, generation: 1}
  spec:
    containers:
    - {name: app, image: 'app:1'}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-12-25T12:00:00Z'}
    - {type: Initialized, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-12-25T12:00:00Z'}
    - {type: ContainersReady, status: 'False', lastProbeTime: null, lastTransitionTime: '2026-12-25T12:00:00Z', reason: ContainersNotReady,
      message: 'west: '}
    - {type: Ready, status: 'False', lastProbeTime: null, lastTransitionTime: '2026-12-25T12:00:00Z', reason: ContainersNotReady,
      message: 'west: '}
    startTime: '2026-12-25T10:00:00Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff}
      lastState: {}
      ready: false
      restartCount: 6
      image: app:1
      imageID: ''
      started: false
    qosClass: BestEffort
members:
- clusterName: east
  applied: true
  status:
    phase: Running
    qosClass: BestEffort
    startTime: '2026-12-25T10:00:00Z'
    podIP: 10.1.0.5
    podIPs:
    - {ip: 10.1.0.5}
    hostIP: 192.0.2.1
    hostIPs:
    - {ip: 192.0.2.1}
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    containerStatuses:
    - name: app
      image: app:1
      imageID: ''
      ready: true
      started: true
      restartCount: 1
      state:
        running: {startedAt: '2026-12-25T10:01:00Z'}
want:
  podIP: 10.1.0.5
  hostIP: 192.0.2.1
  containerStatuses:
  - {name: app, ready: true, restartCount: 6}
  conditions:
  - {type: Ready, status: 'True'}
---
name: pod-finished-init-container-stays-finished
description: Under restartPolicy Never a terminated init container may not run again when a member joins late.
operation: aggregate
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: init, namespace: default, generation: 1}
  spec:
    containers:
    - {name: app, image: 'app:1'}
    restartPolicy: Never
    initContainers:
    - {name: setup, image: 'setup:1'}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-12-25T12:00:00Z'}
    - {type: Initialized, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-12-25T12:00:00Z'}
    - {type: ContainersReady, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-12-25T12:00:00Z'}
    - {type: Ready, status: 'True', lastProbeTime: null, lastTransitionTime: '2026-12-25T12:00:00Z'}
    startTime: '2026-12-25T10:00:00Z'
    initContainerStatuses:
    - name: setup
      state:
        terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-25T10:01:00Z', finishedAt: '2026-12-25T10:05:00Z'}
      lastState: {}
      ready: true
      restartCount: 0
      image: setup:1
      imageID: ''
      started: false
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-12-25T10:01:00Z'}
      lastState: {}
      ready: true
      restartCount: 0
      image: app:1
      imageID: ''
      started: true
    qosClass: BestEffort
members:
- clusterName: east
  applied: true
  status:
    phase: Running
    qosClass: BestEffort
    startTime: '2026-12-25T10:00:00Z'
    podIP: 10.1.0.5
    podIPs:
    - {ip: 10.1.0.5}
    hostIP: 192.0.2.1
    hostIPs:
    - {ip: 192.0.2.1}
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    containerStatuses:
    - name: app
      image: app:1
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-12-25T10:01:00Z'}
    initContainerStatuses:
    - name: setup
      image: setup:1
      imageID: ''
      ready: true
      started: false
      restartCount: 0
      state:
        terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-25T10:01:00Z', finishedAt: '2026-12-25T10:05:00Z'}
- clusterName: west
  applied: true
  status:
    phase: Running
    qosClass: BestEffort
    startTime: '2026-12-25T10:00:00Z'
    podIP: 10.2.0.5
    podIPs:
    - {ip: 10.2.0.5}
    hostIP: 192.0.2.2
    hostIPs:
    - {ip: 192.0.2.2}
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    containerStatuses:
    - name: app
      image: app:1
      imageID: ''
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-12-25T10:01:00Z'}
    initContainerStatuses:
    - name: setup
      image: setup:1
      imageID: ''
      ready: true
      started: false
      restartCount: 0
      state:
        terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-25T10:01:00Z', finishedAt: '2026-12-25T10:05:00Z'}
- clusterName: north
  applied: true
  status:
    phase: Pending
    qosClass: BestEffort
    startTime: '2026-12-25T10:00:00Z'
    podIP: 10.3.0.5
    podIPs:
    - {ip: 10.3.0.5}
    hostIP: 192.0.2.3
    hostIPs:
    - {ip: 192.0.2.3}
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Initialized, status: 'False', lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: ContainersReady, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-12-25T10:01:00Z'}
    - {type: Ready, status: 'False', reason: ContainersNotReady, lastTransitionTime: '2026-12-25T10:01:00Z'}
    containerStatuses:
    - name: app
      image: app:1
      imageID: ''
      ready: false
      started: false
      restartCount: 0
      state:
        waiting: {reason: PodInitializing}
    initContainerStatuses:
    - name: setup
      image: setup:1
      imageID: ''
      ready: false
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-12-25T10:01:00Z'}
want:
  initContainerStatuses:
  - name: setup
    state:
      terminated: {exitCode: 0}
  containerStatuses:
  - {name: app, ready: false}
  conditions:
  - {type: Ready, status: 'False'}
