# Model-labelled.
---
name: ingress-reflect-keeps-addresses
operation: reflect
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}, {hostname: lb.example}]}}
want: {loadBalancer: {ingress: [{ip: 192.0.2.1}, {hostname: lb.example}]}}
