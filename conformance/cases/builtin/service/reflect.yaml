# Model-labelled.
---
name: service-reflect-keeps-addresses
operation: reflect
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}, {hostname: lb.example}]}}
want: {loadBalancer: {ingress: [{ip: 192.0.2.1}, {hostname: lb.example}]}}
