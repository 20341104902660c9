# Each `want` was accepted by kube-apiserver 1.34 and read correctly by kubectl and kstatus. Model-labelled.
---
name: service-unites-load-balancer-addresses
description: Each address keeps its own ipMode and a hostname entry has none.
operation: aggregate
object:
  apiVersion: v1
  kind: Service
  metadata: {name: front, namespace: default}
  spec:
    type: LoadBalancer
    ports:
    - {port: 80}
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.1, ipMode: VIP}
members:
- clusterName: east
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.1, ipMode: Proxy}
- clusterName: west
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: lb.west.example.com}
want:
  loadBalancer:
    ingress:
    - {hostname: lb.west.example.com, ipMode: null}
    - {ip: 203.0.113.1, ipMode: Proxy}
