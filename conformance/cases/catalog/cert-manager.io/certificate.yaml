# Model-labelled.
---
name: certificate-life-cycle
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    secretName: shop-tls
    issuerRef: {name: ca}
    keystores: {jks: {create: true, passwordSecretRef: {name: store}}}
steps:
- name: one is issuing
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      notBefore: '2026-03-02T10:01:00Z'
      notAfter: '2026-03-02T10:40:00Z'
      conditions:
      - {type: Ready, status: 'True', reason: Ready, observedGeneration: 7}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      conditions:
      - {type: Ready, status: 'False', reason: DoesNotExist}
      - {type: Issuing, status: 'True', reason: DoesNotExist}
  want: {conditions: [{type: Ready, status: 'False'}, {type: Issuing, status: 'True'}]}
- name: both are issued
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      notBefore: '2026-03-02T10:01:00Z'
      notAfter: '2026-03-02T10:40:00Z'
      conditions:
      - {type: Ready, status: 'True', reason: Ready, observedGeneration: 7}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      notBefore: '2026-03-02T10:03:00Z'
      notAfter: '2026-03-02T10:50:00Z'
      conditions:
      - {type: Ready, status: 'True', reason: Ready, observedGeneration: 7}
  want:
    notBefore: '2026-03-02T10:03:00Z'
    notAfter: '2026-03-02T10:40:00Z'
    conditions:
    - {type: Ready, status: 'True', observedGeneration: 2}
---
name: certificate-dependencies
operation: dependencies
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    secretName: shop-tls
    issuerRef: {name: ca}
    keystores: {jks: {create: true, passwordSecretRef: {name: store}}}
want:
- {kind: Secret, name: store}
- {kind: Issuer, name: ca}
---
name: certificate-issued
operation: health
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {conditions: [{type: Ready, status: 'True', reason: Succeeded}]}
want: {state: Healthy, healthy: true}
---
name: certificate-renewing
operation: health
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {conditions: [{type: Ready, status: 'True'}, {type: Issuing, status: 'True'}]}
want: {state: Progressing, healthy: true}
---
name: certificate-expired
operation: health
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {conditions: [{type: Ready, status: 'False', reason: Expired}]}
want: {state: Degraded, healthy: false}
