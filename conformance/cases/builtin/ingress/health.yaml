# Model-labelled.
---
name: ingress-with-an-ip-is-healthy
operation: health
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
want: {state: Healthy, healthy: true}
---
name: ingress-with-a-hostname-is-healthy
operation: health
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  status: {loadBalancer: {ingress: [{hostname: lb.example}]}}
want: {state: Healthy, healthy: true}
---
name: ingress-waiting-for-an-address-is-progressing
operation: health
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  status: {loadBalancer: {}}
want: {state: Progressing, healthy: false}
