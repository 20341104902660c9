# Model-labelled.
---
name: ingress-unites-by-hostname-and-ip
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}
members:
- clusterName: east
  applied: true
  status: {loadBalancer: {ingress: [{ip: 192.0.2.2}, {hostname: lb.example}, {hostname: lb.example, ip: 192.0.2.1}]}}
- {clusterName: north, applied: true}
- clusterName: west
  applied: true
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}, {ip: 192.0.2.2}, {hostname: lb.example}]}}
want:
  loadBalancer:
    ingress:
    - {ip: 192.0.2.1, hostname: null}
    - {ip: 192.0.2.2, hostname: null}
    - {hostname: lb.example, ip: null}
    - {hostname: lb.example, ip: 192.0.2.1}
---
name: ingress-address-keeps-its-ports
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}
members:
- clusterName: east
  applied: true
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1, ports: [{port: 80, protocol: TCP}]}]}}
- clusterName: west
  applied: true
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1, ports: [{port: 80, protocol: TCP}]}]}}
want: {loadBalancer: {ingress: [{ip: 192.0.2.1, ports: [{port: 80, protocol: TCP}]}]}}
---
name: ingress-address-with-other-details-is-listed-once
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}
members:
- clusterName: east
  applied: true
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1, ports: [{port: 80, protocol: TCP}]}]}}
- {clusterName: west, applied: true, status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}}
want: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
