# Generated inputs; `want` is what Karmada (2026-08) returned, on the fields where the two must agree.
---
name: service-1
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    type: LoadBalancer
    ports:
    - {port: 80}
members:
- clusterName: eu-1
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: lb-3.example.com}
      - {hostname: lb-1.example.com}
- {clusterName: south, applied: false}
- clusterName: west
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.1}
want:
  loadBalancer:
    ingress:
    - {hostname: lb-1.example.com}
    - {hostname: lb-3.example.com}
    - {ip: 203.0.113.1}
---
name: service-2
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    type: LoadBalancer
    ports:
    - {port: 80}
members:
- clusterName: west
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: lb-1.example.com}
      - {hostname: lb-4.example.com}
want:
  loadBalancer:
    ingress:
    - {hostname: lb-1.example.com}
    - {hostname: lb-4.example.com}
---
name: service-3
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    type: LoadBalancer
    ports:
    - {port: 80}
members:
- clusterName: west
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.5}
- clusterName: north
  applied: true
  status:
    loadBalancer: {}
- {clusterName: eu-1, applied: false}
- clusterName: south
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.1}
- clusterName: eu-2
  applied: true
  status:
    loadBalancer: {}
- clusterName: ap-1
  applied: true
  status:
    loadBalancer: {}
want:
  loadBalancer:
    ingress:
    - {ip: 203.0.113.1}
    - {ip: 203.0.113.5}
---
name: service-4
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    type: LoadBalancer
    ports:
    - {port: 80}
members:
- clusterName: eu-2
  applied: true
  status:
    loadBalancer: {}
- clusterName: west
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.2}
      - {hostname: lb-5.example.com}
- clusterName: north
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.1}
      - {hostname: lb-3.example.com}
- clusterName: edge-2
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: lb-1.example.com}
- {clusterName: eu-1, applied: false}
- clusterName: east
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: lb-1.example.com}
want:
  loadBalancer:
    ingress:
    - {hostname: lb-1.example.com}
    - {hostname: lb-3.example.com}
    - {hostname: lb-5.example.com}
    - {ip: 203.0.113.1}
    - {ip: 203.0.113.2}
---
name: service-5
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    type: LoadBalancer
    ports:
    - {port: 80}
members:
- clusterName: eu-1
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
- clusterName: ap-1
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.4}
      - {hostname: lb-5.example.com}
- clusterName: edge-2
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.2}
- clusterName: west
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: lb-4.example.com}
- clusterName: east
  applied: true
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.1}
      - {ip: 203.0.113.3}
want:
  loadBalancer:
    ingress:
    - {hostname: lb-4.example.com}
    - {hostname: lb-5.example.com}
    - {ip: 203.0.113.1}
    - {ip: 203.0.113.2}
    - {ip: 203.0.113.3}
    - {ip: 203.0.113.4}
    - {ip: 203.0.113.5}
---
name: service-6
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    type: LoadBalancer
    ports:
    - {port: 80}
members: []
want:
  loadBalancer: {ingress: null}
---
name: service-7
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    type: LoadBalancer
    ports:
    - {port: 80}
members:
- {clusterName: edge-1, applied: false}
want:
  loadBalancer: {ingress: null}
---
name: service-8
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    type: LoadBalancer
    ports:
    - {port: 80}
members:
- clusterName: ap-1
  applied: true
  status:
    loadBalancer: {}
- clusterName: eu-2
  applied: true
  status:
    loadBalancer: {}
- clusterName: north
  applied: true
  status:
    loadBalancer:
      ingress:
      - {hostname: lb-1.example.com}
want:
  loadBalancer:
    ingress:
    - {hostname: lb-1.example.com}
