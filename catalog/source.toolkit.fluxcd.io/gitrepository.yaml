apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: gitrepositories.source.toolkit.fluxcd.io
spec:
  match: {group: source.toolkit.fluxcd.io, kind: GitRepository}
  mixins: [flux-source]
  schema:
    spec:
      serviceAccountName: string
      secretRef: LocalObjectReference
      proxySecretRef: LocalObjectReference
      verify: {secretRef: LocalObjectReference}
  dependencies:
  - serviceAccount(object.spec.serviceAccountName)
  - "[object.spec.secretRef, object.spec.proxySecretRef, object.spec.verify.secretRef].map(ref, secret(ref.name))"
