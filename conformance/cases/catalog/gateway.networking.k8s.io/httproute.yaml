# Model-labelled.
---
name: httproute-life-cycle
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    parentRefs:
    - {name: edge}
    rules:
    - backendRefs:
      - {name: cart, port: 80}
      - {group: example.com, kind: Function, name: other}
      filters:
      - {type: RequestMirror, requestMirror: {backendRef: {name: shadow, port: 80}}}
steps:
- {name: no members, members: [], want: {parents: []}}
- name: one is silent
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      parents:
      - controllerName: example.com/a
        parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge}
        conditions:
        - {type: Accepted, status: 'True', reason: Accepted}
  - {clusterName: west, applied: true}
  want: {parents: [{conditions: [{type: Accepted, status: Unknown}]}]}
- name: one refuses
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      parents:
      - controllerName: example.com/a
        parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge}
        conditions:
        - {type: Accepted, status: 'True', reason: Accepted}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      parents:
      - controllerName: example.com/a
        parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge}
        conditions:
        - {type: Accepted, status: 'False', reason: NotAllowedByListeners}
  want: {parents: [{conditions: [{type: Accepted, status: 'False', reason: NotAllowedByListeners}]}]}
- name: each has its own controller
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      parents:
      - controllerName: example.com/a
        parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge}
        conditions:
        - {type: Accepted, status: 'True', reason: Accepted}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      parents:
      - controllerName: example.com/b
        parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge}
        conditions:
        - {type: Accepted, status: 'True', reason: Accepted}
  want:
    parents:
    - {controllerName: example.com/a, conditions: [{type: Accepted, status: 'True'}]}
    - {controllerName: example.com/b, conditions: [{type: Accepted, status: 'True'}]}
---
name: httproute-dependencies
operation: dependencies
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    parentRefs:
    - {name: edge}
    rules:
    - backendRefs:
      - {name: cart, port: 80}
      - {group: example.com, kind: Function, name: other}
      filters:
      - {type: RequestMirror, requestMirror: {backendRef: {name: shadow, port: 80}}}
want:
- {kind: Service, name: cart}
- {kind: Service, name: shadow}
---
name: httproute-accepted
operation: health
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: shop, namespace: retail, generation: 2}
  status:
    parents:
    - controllerName: example.com/a
      parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge}
      conditions:
      - {type: Accepted, status: 'True', reason: Accepted}
want: {state: Healthy, healthy: true}
---
name: httproute-unresolved
operation: health
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: shop, namespace: retail, generation: 2}
  status:
    parents:
    - controllerName: example.com/a
      parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge}
      conditions:
      - {type: Accepted, status: 'True', reason: Accepted}
      - {type: ResolvedRefs, status: 'False', reason: BackendNotFound}
want: {state: Degraded, healthy: false}
---
name: httproute-one-parent-has-not-reported
operation: health
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: shop, namespace: retail, generation: 2}
  spec: {parentRefs: [{name: edge}, {name: inner}]}
  status:
    parents:
    - controllerName: example.com/a
      parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge}
      conditions:
      - {type: Accepted, status: 'True', reason: Accepted}
want: {state: Progressing, healthy: false}
---
name: httproute-no-parents
operation: health
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {parents: []}
want: {state: Progressing, healthy: false}
---
name: httproute-not-observed
operation: health
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: shop, namespace: retail, generation: 2}
  status:
    parents:
    - controllerName: example.com/a
      parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge}
      conditions:
      - {type: Accepted, status: 'True', observedGeneration: 1}
want: {state: Progressing, healthy: false}
---
name: httproute-leftover-parent
operation: health
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: shop, namespace: retail, generation: 2}
  status:
    parents:
    - controllerName: example.com/a
      parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: old}
      conditions:
      - {type: Accepted, status: 'False', observedGeneration: 1}
    - controllerName: example.com/a
      parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge}
      conditions:
      - {type: Accepted, status: 'True', observedGeneration: 2}
want: {state: Healthy, healthy: true}
