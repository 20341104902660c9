# Each `want` was accepted by kube-apiserver 1.34 and read correctly by kubectl and kstatus. Model-labelled.
---
name: ingress-deduplicates-addresses
description: An address shared by two members is listed once.
operation: aggregate
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site, namespace: default, generation: 1}
  spec:
    defaultBackend:
      service:
        name: front
        port: {number: 80}
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.1}
members:
- clusterName: east
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.1}
- clusterName: west
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.1}
      - {hostname: lb.west.example.com}
want:
  loadBalancer:
    ingress:
    - {hostname: lb.west.example.com}
    - {ip: 203.0.113.1, ipMode: null}
