# Each case passes without a server, and fails on one.
name: refused
object: {apiVersion: example.com/v1, kind: Worker, metadata: {name: mail}}
steps:
- members: []
  want: {mode: Idle}
- members: [{clusterName: east, status: {ready: 6, mode: Fast}}, {clusterName: west, status: {ready: 6}}]
  want: {ready: 12}
---
name: not-in-the-crd
object: {apiVersion: example.com/v1, kind: Worker, metadata: {name: mail}}
steps:
- members: []
  want: {mode: Idle}
- members: [{clusterName: east, status: {mode: Fast, shade: blue}}]
  want: {shade: blue}
---
name: defaulted
object: {apiVersion: example.com/v1, kind: Worker, metadata: {name: mail}}
steps:
- members: []
  want: {mode: Idle}
- members: [{clusterName: east, status: {ready: 1}}]
  want: {ready: 1}
---
name: no-crd
object: {apiVersion: example.com/v1, kind: Gadget, metadata: {name: mail}}
steps:
- members: []
  want: {replicas: 0}
- members: [{clusterName: east, status: {replicas: 1}}]
  want: {replicas: 1}
