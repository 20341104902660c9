apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: buckets.source.toolkit.fluxcd.io
spec:
  match: {group: source.toolkit.fluxcd.io, kind: Bucket}
  mixins: [flux-source]
  schema:
    spec:
      serviceAccountName: string
      secretRef: LocalObjectReference
      certSecretRef: LocalObjectReference
      proxySecretRef: LocalObjectReference
      sts: {secretRef: LocalObjectReference, certSecretRef: LocalObjectReference}
  dependencies:
  - serviceAccount(object.spec.serviceAccountName)
  - "[object.spec.secretRef, object.spec.certSecretRef, object.spec.proxySecretRef].map(ref, secret(ref.name))"
  - "[object.spec.sts.secretRef, object.spec.sts.certSecretRef].map(ref, secret(ref.name))"
