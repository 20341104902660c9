# Model-labelled.
---
name: service-with-an-ip-is-healthy
operation: health
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {type: LoadBalancer}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
want: {state: Healthy, healthy: true}
---
name: service-with-a-hostname-is-healthy
operation: health
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {type: LoadBalancer}
  status: {loadBalancer: {ingress: [{hostname: lb.example}]}}
want: {state: Healthy, healthy: true}
---
name: service-waiting-for-an-address-is-progressing
operation: health
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {type: LoadBalancer}
  status: {loadBalancer: {}}
want: {state: Progressing, healthy: false}
---
name: service-of-another-type-needs-no-address
operation: health
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {type: ClusterIP}
  status: {loadBalancer: {}}
want: {state: Healthy, healthy: true}
