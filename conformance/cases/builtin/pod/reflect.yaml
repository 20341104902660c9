# Model-labelled.
---
name: pod-reflect-keeps-what-is-folded
operation: reflect
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
  status:
    phase: Running
    containerStatuses:
    - {name: app, image: 'app:1', ready: true, restartCount: 1, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
    initContainerStatuses:
    - {name: setup, image: 'setup:1', ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed}}}
    podIP: 10.1.0.5
    podIPs: [{ip: 10.1.0.5}]
    hostIP: 192.0.2.1
    hostIPs: [{ip: 192.0.2.1}]
    conditions: [{type: Ready, status: 'True'}]
    qosClass: Burstable
want:
  phase: Running
  containerStatuses:
  - {name: app, image: 'app:1', ready: true, restartCount: 1, state: {running: {startedAt: '2026-05-04T09:01:00Z'}}}
  initContainerStatuses:
  - {name: setup, image: 'setup:1', ready: false, restartCount: 0, state: {terminated: {exitCode: 0, reason: Completed}}}
  podIP: 10.1.0.5
  podIPs: [{ip: 10.1.0.5}]
  hostIP: 192.0.2.1
  hostIPs: [{ip: 192.0.2.1}]
  conditions: [{type: Ready, status: 'True'}]
  qosClass: null
