# Only for statusfold.io/sync-dependencies. It lets the controller read every Secret: leave it out if nothing is copied.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: statusfold-controller-dependencies
rules:
- apiGroups: [""]
  resources: [configmaps, secrets, serviceaccounts, persistentvolumeclaims]
  verbs: [get, list, watch]
# Its UID marks the copies as this hub's.
- apiGroups: [""]
  resources: [namespaces]
  resourceNames: [kube-system]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: statusfold-controller-dependencies
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: statusfold-controller-dependencies
subjects:
- kind: ServiceAccount
  name: statusfold-controller
