# Model-labelled.
---
name: service-addresses-come-and-go
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {type: LoadBalancer, ports: [{port: 80}]}
steps:
- name: none yet
  members:
  - {clusterName: east, applied: true, status: {loadBalancer: {}}}
  - {clusterName: west, applied: true}
  want: {loadBalancer: {ingress: []}}
- name: one
  members:
  - {clusterName: east, applied: true, status: {loadBalancer: {ingress: [{ip: 192.0.2.2}]}}}
  - {clusterName: west, applied: true}
  want: {loadBalancer: {ingress: [{ip: 192.0.2.2}]}}
- name: two
  members:
  - {clusterName: east, applied: true, status: {loadBalancer: {ingress: [{ip: 192.0.2.2}]}}}
  - {clusterName: west, applied: true, status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}}
  want: {loadBalancer: {ingress: [{ip: 192.0.2.1}, {ip: 192.0.2.2}]}}
- name: east is removed
  members:
  - {clusterName: west, applied: true, status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}}
  want: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
- name: withdrawn
  members: []
  want: {loadBalancer: {ingress: []}}
