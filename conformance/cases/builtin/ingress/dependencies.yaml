# Model-labelled.
---
name: ingress-skips-repeated-and-unnamed-secrets
operation: dependencies
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {tls: [{secretName: cert}, {hosts: [shop.example]}, {secretName: cert}]}
want: [{apiVersion: v1, kind: Secret, namespace: shop, name: cert}]
---
name: ingress-without-tls-has-no-dependencies
operation: dependencies
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
want: []
