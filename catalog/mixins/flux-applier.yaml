# What Kustomization and HelmRelease share: the identity and the cluster that they apply with.
apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: flux-applier
spec:
  mixins: [flux]
  schema:
    types:
      ValuesReference: {kind: string, name: string}
    spec:
      serviceAccountName: string
      kubeConfig: {secretRef: LocalObjectReference, configMapRef: LocalObjectReference}
  functions:
    valuesSource(from ValuesReference): "from.kind == 'Secret' ? secret(from.name) : configMap(from.name)"
  dependencies:
  - serviceAccount(object.spec.serviceAccountName)
  - secret(object.spec.kubeConfig.secretRef.name)
  - configMap(object.spec.kubeConfig.configMapRef.name)
