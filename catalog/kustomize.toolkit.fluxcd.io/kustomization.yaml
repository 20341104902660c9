apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: kustomizations.kustomize.toolkit.fluxcd.io
spec:
  match: {group: kustomize.toolkit.fluxcd.io, kind: Kustomization}
  mixins: [flux-applier]
  schema:
    spec:
      decryption: {secretRef: LocalObjectReference, serviceAccountName: string}
      postBuild: {substituteFrom: list<ValuesReference>}
  dependencies:
  - secret(object.spec.decryption.secretRef.name)
  - serviceAccount(object.spec.decryption.serviceAccountName)
  - object.spec.postBuild.substituteFrom.map(from, valuesSource(from))
