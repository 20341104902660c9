# Model-labelled.
---
name: service-has-no-dependencies
operation: dependencies
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {type: LoadBalancer}
want: []
