apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: helmrepositories.source.toolkit.fluxcd.io
spec:
  match: {group: source.toolkit.fluxcd.io, kind: HelmRepository}
  mixins: [flux-source]
  schema:
    spec: {type: string, secretRef: LocalObjectReference, certSecretRef: LocalObjectReference}
  health:
    states:
    - when: object.spec.type == 'oci' && !object.spec.suspend && size(object.status.conditions) == 0
      state: Healthy
      message: "'an OCI repository is not reconciled'"
  dependencies:
  - "[object.spec.secretRef, object.spec.certSecretRef].map(ref, secret(ref.name))"
