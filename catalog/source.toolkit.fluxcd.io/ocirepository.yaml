apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: ocirepositories.source.toolkit.fluxcd.io
spec:
  match: {group: source.toolkit.fluxcd.io, kind: OCIRepository}
  mixins: [flux-source]
  schema:
    spec:
      serviceAccountName: string
      secretRef: LocalObjectReference
      certSecretRef: LocalObjectReference
      proxySecretRef: LocalObjectReference
      verify: {secretRef: LocalObjectReference, trustedRootSecretRef: LocalObjectReference}
  dependencies:
  - serviceAccount(object.spec.serviceAccountName)
  - "[object.spec.secretRef, object.spec.certSecretRef, object.spec.proxySecretRef].map(ref, secret(ref.name))"
  - "[object.spec.verify.secretRef, object.spec.verify.trustedRootSecretRef].map(ref, secret(ref.name))"
