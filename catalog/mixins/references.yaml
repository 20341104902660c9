apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: references
spec:
  functions:
    secret(name string): "Dependency{apiVersion: 'v1', kind: 'Secret', name: name}"
    configMap(name string): "Dependency{apiVersion: 'v1', kind: 'ConfigMap', name: name}"
    claim(name string): "Dependency{apiVersion: 'v1', kind: 'PersistentVolumeClaim', name: name}"
    serviceAccount(name string): "Dependency{apiVersion: 'v1', kind: 'ServiceAccount', name: name.onlyIf(name != 'default')}"
