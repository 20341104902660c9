# Model-labelled.
---
name: daemonset-depends-on-its-template
operation: dependencies
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template:
      spec:
        serviceAccountName: runner
        imagePullSecrets: [{name: login}]
        containers: [{name: app, envFrom: [{configMapRef: {name: settings}}]}]
        volumes: [{name: cache, persistentVolumeClaim: {claimName: cache}}]
want:
- {apiVersion: v1, kind: ConfigMap, namespace: shop, name: settings}
- {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: cache}
- {apiVersion: v1, kind: Secret, namespace: shop, name: login}
- {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: runner}
