# Model-labelled.
---
name: deployment-depends-on-env-of-every-container
operation: dependencies
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template:
      spec:
        containers:
        - name: app
          env:
          - {name: A, valueFrom: {configMapKeyRef: {name: env, key: a}}}
          - {name: B, valueFrom: {secretKeyRef: {name: env, key: b}}}
          - {name: C, value: c}
          - {name: D, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
          envFrom: [{configMapRef: {name: env-from}}, {secretRef: {name: env-from}}]
        initContainers:
        - name: setup
          env: [{name: A, valueFrom: {secretKeyRef: {name: init, key: a}}}]
          envFrom: [{configMapRef: {name: init}}]
want:
- {apiVersion: v1, kind: ConfigMap, namespace: shop, name: env}
- {apiVersion: v1, kind: ConfigMap, namespace: shop, name: env-from}
- {apiVersion: v1, kind: ConfigMap, namespace: shop, name: init}
- {apiVersion: v1, kind: Secret, namespace: shop, name: env}
- {apiVersion: v1, kind: Secret, namespace: shop, name: env-from}
- {apiVersion: v1, kind: Secret, namespace: shop, name: init}
---
name: deployment-depends-on-volumes
operation: dependencies
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template:
      spec:
        volumes:
        - {name: a, configMap: {name: files}}
        - {name: b, secret: {secretName: keys}}
        - {name: c, persistentVolumeClaim: {claimName: data}}
        - {name: d, emptyDir: {}}
        - name: e
          projected:
            sources: [{configMap: {name: projected}}, {secret: {name: projected}}, {serviceAccountToken: {path: token}}]
        - {name: f, csi: {driver: vault, nodePublishSecretRef: {name: csi}}}
        - {name: g, ephemeral: {volumeClaimTemplate: {spec: {}}}}
want:
- {apiVersion: v1, kind: ConfigMap, namespace: shop, name: files}
- {apiVersion: v1, kind: ConfigMap, namespace: shop, name: projected}
- {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: data}
- {apiVersion: v1, kind: Secret, namespace: shop, name: csi}
- {apiVersion: v1, kind: Secret, namespace: shop, name: keys}
- {apiVersion: v1, kind: Secret, namespace: shop, name: projected}
---
name: deployment-depends-on-secrets-of-in-tree-drivers
operation: dependencies
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template:
      spec:
        volumes:
        - {name: azure, azureFile: {secretName: azure}}
        - {name: cephfs, cephfs: {secretRef: {name: cephfs}}}
        - {name: cinder, cinder: {secretRef: {name: cinder}}}
        - {name: flexvolume, flexVolume: {secretRef: {name: flexvolume}}}
        - {name: iscsi, iscsi: {secretRef: {name: iscsi}}}
        - {name: rbd, rbd: {secretRef: {name: rbd}}}
        - {name: scaleio, scaleIO: {secretRef: {name: scaleio}}}
        - {name: storageos, storageos: {secretRef: {name: storageos}}}
want:
- {apiVersion: v1, kind: Secret, namespace: shop, name: azure}
- {apiVersion: v1, kind: Secret, namespace: shop, name: cephfs}
- {apiVersion: v1, kind: Secret, namespace: shop, name: cinder}
- {apiVersion: v1, kind: Secret, namespace: shop, name: flexvolume}
- {apiVersion: v1, kind: Secret, namespace: shop, name: iscsi}
- {apiVersion: v1, kind: Secret, namespace: shop, name: rbd}
- {apiVersion: v1, kind: Secret, namespace: shop, name: scaleio}
- {apiVersion: v1, kind: Secret, namespace: shop, name: storageos}
---
name: deployment-dependencies-have-no-repeats
operation: dependencies
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template: {spec: {imagePullSecrets: [{name: login}, {name: login}], volumes: [{name: a, secret: {secretName: login}}]}}
want: [{apiVersion: v1, kind: Secret, namespace: shop, name: login}]
---
name: deployment-skips-the-default-account-and-empty-names
operation: dependencies
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    template:
      spec:
        serviceAccountName: default
        imagePullSecrets: [{name: ''}, {}]
        volumes: [{name: a, configMap: {}}, {name: b, secret: {}}, {name: c, csi: {driver: vault}}]
want: []
---
name: deployment-depends-on-optional-references
operation: dependencies
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec: {template: {spec: {volumes: [{name: a, configMap: {name: extra, optional: true}}]}}}
want: [{apiVersion: v1, kind: ConfigMap, namespace: shop, name: extra}]
---
name: deployment-without-a-spec-has-no-dependencies
operation: dependencies
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
want: []
