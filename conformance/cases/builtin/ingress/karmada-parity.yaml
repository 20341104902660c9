# Generated inputs; `want` is what Karmada (2026-08) returned, on the fields where the two must agree.
---
name: ingress-1
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    defaultBackend:
      service:
        name: web
        port: {number: 80}
members:
- clusterName: eu-1
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.1}
want:
  loadBalancer:
    ingress:
    - {ip: 203.0.113.1}
---
name: ingress-2
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    defaultBackend:
      service:
        name: web
        port: {number: 80}
members:
- clusterName: west
  applied: true
  status:
    loadBalancer: {}
want:
  loadBalancer: {ingress: null}
---
name: ingress-3
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    defaultBackend:
      service:
        name: web
        port: {number: 80}
members:
- clusterName: us-1
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: lb-1.example.com}
- clusterName: south
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: lb-4.example.com}
      - {ip: 203.0.113.3}
want:
  loadBalancer:
    ingress:
    - {hostname: lb-1.example.com}
    - {hostname: lb-4.example.com}
    - {ip: 203.0.113.3}
---
name: ingress-4
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    defaultBackend:
      service:
        name: web
        port: {number: 80}
members: []
want:
  loadBalancer: {ingress: null}
---
name: ingress-5
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    defaultBackend:
      service:
        name: web
        port: {number: 80}
members:
- clusterName: eu-2
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: lb-5.example.com}
- {clusterName: north, applied: true}
- clusterName: ap-1
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.2}
want:
  loadBalancer:
    ingress:
    - {hostname: lb-5.example.com}
    - {ip: 203.0.113.2}
---
name: ingress-6
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    defaultBackend:
      service:
        name: web
        port: {number: 80}
members:
- clusterName: edge-1
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.5}
- clusterName: eu-1
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: lb-2.example.com}
      - {ip: 203.0.113.4}
want:
  loadBalancer:
    ingress:
    - {hostname: lb-2.example.com}
    - {ip: 203.0.113.4}
    - {ip: 203.0.113.5}
---
name: ingress-7
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    defaultBackend:
      service:
        name: web
        port: {number: 80}
members:
- clusterName: south
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.4}
- clusterName: edge-1
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.5}
      - {hostname: lb-1.example.com}
want:
  loadBalancer:
    ingress:
    - {hostname: lb-1.example.com}
    - {ip: 203.0.113.4}
    - {ip: 203.0.113.5}
---
name: ingress-8
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    defaultBackend:
      service:
        name: web
        port: {number: 80}
members:
- clusterName: east
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: lb-1.example.com}
- clusterName: ap-1
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.2}
      - {ip: 203.0.113.3}
- clusterName: west
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.5}
- clusterName: edge-2
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.5}
- clusterName: edge-1
  applied: true
  status:
    loadBalancer: {}
- clusterName: us-1
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: lb-5.example.com}
      - {hostname: lb-4.example.com}
want:
  loadBalancer:
    ingress:
    - {hostname: lb-1.example.com}
    - {hostname: lb-4.example.com}
    - {hostname: lb-5.example.com}
    - {ip: 203.0.113.2}
    - {ip: 203.0.113.3}
    - {ip: 203.0.113.5}
