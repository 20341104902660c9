apiVersion: v1
kind: ConfigMap
metadata:
  name: deployment-rules
  labels:
    statusfold.io/rules: "true"
data:
  deployment.yaml: |
    apiVersion: statusfold.io/v1alpha1
    kind: StatusRule
    metadata:
      name: ready-on-latest-spec
    spec:
      match: {group: apps, kind: Deployment}
      extend: true
      aggregate:
        status:
          # Count only the clusters that have taken up the hub's latest spec.
          readyReplicas: members.filter(m, m.current).sum(m, m.status.readyReplicas)
          availableReplicas: members.filter(m, m.current).sum(m, m.status.availableReplicas)
