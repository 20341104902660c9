name: worker-rolls-out
object:
  apiVersion: example.com/v1
  kind: Worker
  metadata: {name: mail, generation: 7}
  spec: {replicas: 2}
  status: {observedGeneration: 6}
steps:
- members: [{clusterName: east, applied: true, status: {resourceTemplateGeneration: 6, ready: 1, mode: Fast}}]
  want: {observedGeneration: 6, ready: 1}
- members: [{clusterName: east, applied: true, status: {ready: many}}]
  wantError: ready
- object: {metadata: {generation: 8}, spec: {replicas: 3}}
  members: [{clusterName: east, applied: true, status: {generation: 1, observedGeneration: 1, resourceTemplateGeneration: 8, ready: 3, mode: Fast}}]
  want: {observedGeneration: 8, ready: 3}
---
name: pool-fills
object: {apiVersion: example.com/v1, kind: Pool, metadata: {name: main}}
steps:
- members: []
  want: {ready: 0}
- members: [{clusterName: east, status: {ready: 1}}, {clusterName: west, status: {ready: 2}}]
  want: {ready: 3}
