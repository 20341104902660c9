# Faults that users of multi-cluster and GitOps tools have reported, and their neighbours. Model-labelled.
---
name: ingress-addresses-are-deduplicated-and-sorted
description: A shared address appears once and the order does not depend on the members' order.
operation: aggregate
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    defaultBackend:
      service:
        name: cart
        port: {number: 80}
members:
- clusterName: east
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: b.lb.example}
- clusterName: north
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: a.lb.example}
- clusterName: west
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: b.lb.example}
want:
  loadBalancer:
    ingress:
    - {hostname: a.lb.example}
    - {hostname: b.lb.example}
---
name: ingress-without-address-is-unhealthy
description: An Ingress that has no address is not serving yet.
operation: health
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    defaultBackend:
      service:
        name: cart
        port: {number: 80}
  status:
    loadBalancer: {}
want: {healthy: false}
---
name: ingress-depends-on-tls-secrets
description: An Ingress needs its TLS Secrets in the same cluster.
operation: dependencies
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    defaultBackend:
      service:
        name: cart
        port: {number: 80}
    tls:
    - hosts: [a.example]
      secretName: a-cert
    - hosts: [b.example]
      secretName: b-cert
want:
- {apiVersion: v1, kind: Secret, namespace: shop, name: a-cert}
- {apiVersion: v1, kind: Secret, namespace: shop, name: b-cert}
