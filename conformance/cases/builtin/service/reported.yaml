# Faults that users of multi-cluster and GitOps tools have reported, and their neighbours. Model-labelled.
---
name: service-address-gets-no-invented-hostname
description: An IP-only load balancer entry must not gain a hostname that does not resolve.
operation: aggregate
object:
  apiVersion: v1
  kind: Service
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    type: LoadBalancer
    ports:
    - {port: 80}
members:
- clusterName: east
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 192.0.2.10}
- clusterName: west
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 192.0.2.20}
want:
  loadBalancer:
    ingress:
    - {ip: 192.0.2.10, hostname: null}
    - {ip: 192.0.2.20, hostname: null}
