apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: helmcharts.source.toolkit.fluxcd.io
spec:
  match: {group: source.toolkit.fluxcd.io, kind: HelmChart}
  mixins: [flux-source]
  schema:
    spec: {verify: {secretRef: LocalObjectReference}}
  dependencies:
  - secret(object.spec.verify.secretRef.name)
