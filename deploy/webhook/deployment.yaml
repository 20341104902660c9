apiVersion: apps/v1
kind: Deployment
metadata:
  name: statusfold-webhook
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    spec:
      serviceAccountName: statusfold-webhook
      # The shutdown delay, and then the longest request.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
        labelSelector:
          matchLabels:
            app.kubernetes.io/name: statusfold
            app.kubernetes.io/component: webhook
      containers:
      - name: webhook
        image: statusfold
        args:
        - serve
        - --listen=:8443
        - --tls-cert-file=/etc/statusfold/tls/tls.crt
        - --tls-key-file=/etc/statusfold/tls/tls.key
        - --rules-namespace=$(POD_NAMESPACE)
        - --shutdown-delay=5s
        env:
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef: {fieldPath: metadata.namespace}
        - name: GOMEMLIMIT
          value: 800MiB
        ports:
        - {name: https, containerPort: 8443}
        livenessProbe:
          httpGet: {scheme: HTTPS, port: https, path: /healthz}
          timeoutSeconds: 5
        readinessProbe:
          httpGet: {scheme: HTTPS, port: https, path: /readyz}
          periodSeconds: 5
          timeoutSeconds: 5
        resources:
          requests: {cpu: 100m, memory: 64Mi}
          limits: {memory: 1Gi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
        volumeMounts:
        - {name: tls, mountPath: /etc/statusfold/tls, readOnly: true}
      volumes:
      - name: tls
        secret: {secretName: statusfold-webhook-tls}
