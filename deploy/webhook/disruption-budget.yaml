apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: statusfold-webhook
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: statusfold
      app.kubernetes.io/component: webhook
