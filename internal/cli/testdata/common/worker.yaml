apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: workers.example.com
spec:
  match: {group: example.com, kind: Worker}
  schema:
    status: {readyReplicas: integer}
  aggregate:
    status:
      # Each cluster has its own.
      readyReplicas: members.sum(m, m.status.readyReplicas)
