apiVersion: v1
kind: ServiceAccount
metadata:
  name: statusfold-webhook
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: statusfold-webhook
rules:
- apiGroups: [""]
  resources: [configmaps]
  verbs: [list, watch]
- apiGroups: [""]
  resources: [events]
  verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: statusfold-webhook
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: statusfold-webhook
subjects:
- kind: ServiceAccount
  name: statusfold-webhook
