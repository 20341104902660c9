# Model-labelled.
---
name: pod-depends-on-its-spec
operation: dependencies
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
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
---
name: pod-depends-on-env-of-ephemeral-containers
operation: dependencies
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    ephemeralContainers:
    - name: debug
      envFrom: [{secretRef: {name: debug}}]
      env: [{name: A, valueFrom: {configMapKeyRef: {name: debug, key: a}}}]
want:
- {apiVersion: v1, kind: ConfigMap, namespace: shop, name: debug}
- {apiVersion: v1, kind: Secret, namespace: shop, name: debug}
