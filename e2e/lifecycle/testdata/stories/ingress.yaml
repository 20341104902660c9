# reads: ADDRESS | wait | kstatus | health
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web}
  spec:
    defaultBackend: {service: {name: web, port: {number: 80}}}
statuses:
  pending: {loadBalancer: {}}
  first: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
  second: {loadBalancer: {ingress: [{ip: 192.0.2.2}]}}
  portError: {loadBalancer: {ingress: [{ip: 192.0.2.2, ports: [{port: 443, protocol: TCP, error: example.com/NoCertificate}]}]}}
  named: {loadBalancer: {ingress: [{hostname: lb.example.com}]}}
stories:
  life:
  - step: create
    reads: &pending "- | - | Current | Progressing"
  - step: silent member
    members: {east: first, west: silent}
    reads: &one 192.0.2.1 | Address | Current | Healthy
  - step: apply failed
    members: {west: refusing}
    reads: *one
  - step: rollout
    spec: {tls: [{secretName: web-tls}]}
    members: {east: first, west: pending}
    reads: *one
  - step: stuck rollout
    members: {west: portError}
    reads: &two 192.0.2.1,192.0.2.2 | Address | Current | Healthy
  - step: completion
    members: {west: second}
    reads: *two
  - step: stale member
    members: {west: stale}
    reads: *two
  - step: clock skew, and one address for both
    clocks: {west: 3h}
    members: {west: first}
    reads: *one
  - step: member added late
    members: {north: named}
    reads: 192.0.2.1,lb.example.com | Address | Current | Healthy
  - step: member removed
    members: {north: removed}
    reads: *one
  - step: scale to zero
    members: {east: removed, west: removed}
    reads: *pending
