apiVersion: apps/v1
kind: Deployment
metadata:
  name: statusfold-controller
spec:
  replicas: 2
  template:
    spec:
      serviceAccountName: statusfold-controller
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
            app.kubernetes.io/component: controller
      containers:
      - name: controller
        image: statusfold
        args:
        - controller
        # One for each key of the Secret statusfold-members.
        - --member=east=/etc/statusfold/members/east
        - --member=west=/etc/statusfold/members/west
        # Keep the roles here and in member/ in step with this list.
        - --kinds=deployments.apps,statefulsets.apps,daemonsets.apps
        - --rules-namespace=$(POD_NAMESPACE)
        - --leader-elect=$(POD_NAMESPACE)/statusfold-controller
        - --metrics-listen=:8080
        - --health-listen=:8081
        env:
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef: {fieldPath: metadata.namespace}
        - name: GOMEMLIMIT
          value: 800MiB
        ports:
        - {name: metrics, containerPort: 8080}
        - {name: health, containerPort: 8081}
        livenessProbe:
          httpGet: {port: health, path: /healthz}
          timeoutSeconds: 5
        readinessProbe:
          httpGet: {port: health, path: /readyz}
          timeoutSeconds: 5
        resources:
          requests: {cpu: 100m, memory: 128Mi}
          limits: {memory: 1Gi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
        volumeMounts:
        - {name: members, mountPath: /etc/statusfold/members, readOnly: true}
      volumes:
      - name: members
        secret: {secretName: statusfold-members}
