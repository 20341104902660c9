# Model-labelled.
---
name: service-unites-by-hostname-and-ip
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {type: LoadBalancer, ports: [{port: 80}]}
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
name: service-address-keeps-its-ports
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {type: LoadBalancer, ports: [{port: 80}]}
members:
- clusterName: east
  applied: true
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1, ports: [{port: 80, protocol: TCP}]}]}}
- clusterName: west
  applied: true
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1, ports: [{port: 80, protocol: TCP}]}]}}
want: {loadBalancer: {ingress: [{ip: 192.0.2.1, ports: [{port: 80, protocol: TCP}]}]}}
---
name: service-address-with-other-details-is-listed-once
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {type: LoadBalancer, ports: [{port: 80}]}
members:
- clusterName: east
  applied: true
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1, ports: [{port: 80, protocol: TCP}]}]}}
- {clusterName: west, applied: true, status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}}
want: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
---
name: service-of-another-type-is-left-alone
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {type: NodePort, ports: [{port: 80}]}
members:
- {clusterName: east, applied: true, status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}}
want: {loadBalancer: {ingress: []}}
---
name: service-without-a-type-is-left-alone
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {ports: [{port: 80}]}
members:
- {clusterName: east, applied: true, status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}}
want: {loadBalancer: {ingress: []}}
---
name: service-ip-mode-is-what-the-api-server-stores
object: {apiVersion: v1, kind: Service, spec: {type: LoadBalancer}}
members:
- {clusterName: east, status: {loadBalancer: {ingress: [{ip: 192.0.2.1}, {hostname: lb.example.com}]}}}
- {clusterName: west, status: {loadBalancer: {ingress: [{ip: 192.0.2.2, ipMode: Proxy}]}}}
want:
  loadBalancer: {ingress: [{ip: 192.0.2.1, ipMode: VIP}, {ip: 192.0.2.2, ipMode: Proxy}, {hostname: lb.example.com, ipMode: null}]}
