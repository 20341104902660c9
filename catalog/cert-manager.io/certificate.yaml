apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: certificates.cert-manager.io
spec:
  match: {group: cert-manager.io, kind: Certificate}
  mixins: [conditions, references]
  schema:
    types:
      Keystore: {passwordSecretRef: {name: string}}
    spec:
      issuerRef: {group: string, kind: string, name: string}
      keystores: {jks: Keystore, pkcs12: Keystore}
    status:
      notBefore: timestamp
      notAfter: timestamp
      renewalTime: timestamp
      lastFailureTime: timestamp
      failedIssuanceAttempts: integer
      revision: integer
      conditions: list<Condition>
  variables:
    readiness: object.status.condition('Ready')
    issuer: object.spec.issuerRef
  aggregate:
    status:
      # Each member has a certificate of its own. These are the times between which all are valid.
      notBefore: members.max(m, m.status.notBefore)
      notAfter: members.min(m, m.status.notAfter)
      renewalTime: members.min(m, m.status.renewalTime)
      lastFailureTime: members.max(m, m.status.lastFailureTime)
      failedIssuanceAttempts: members.max(m, m.status.failedIssuanceAttempts)
      revision: members.min(m, m.status.revision)
  health:
    states:
    - {when: object.status.isTrue('Issuing'), state: Progressing, message: object.status.condition('Issuing').message}
    - when: has(readiness.observedGeneration) && readiness.observedGeneration < object.metadata.generation
      state: Progressing
      message: "'the latest spec is not observed yet'"
    - {when: readiness.status == 'True', state: Healthy}
    - {when: readiness.status == 'False', state: Degraded, message: readiness.message}
    - {state: Progressing, message: "'the certificate is not issued yet'"}
    # The old certificate serves during a renewal.
    healthy: readiness.status == 'True'
  dependencies:
  - "[object.spec.keystores.jks, object.spec.keystores.pkcs12].map(store, secret(store.passwordSecretRef.name))"
  # A ClusterIssuer or an external issuer is part of each cluster's own set-up.
  - >-
    Dependency{apiVersion: 'cert-manager.io/v1', kind: 'Issuer',
      name: issuer.name.onlyIf(issuer.kind in ['', 'Issuer'] && issuer.group in ['', 'cert-manager.io'])}
