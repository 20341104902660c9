apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: uniteddeployments.apps.kruise.io
spec:
  match: {group: apps.kruise.io, kind: UnitedDeployment, versions: [v1beta1]}
  mixins: [kruise-uniteddeployment]
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: uniteddeployments.v1alpha1.apps.kruise.io
spec:
  match: {group: apps.kruise.io, kind: UnitedDeployment, versions: [v1alpha1]}
  mixins: [kruise-uniteddeployment]
  schema:
    status: {subsetReplicas: map<integer>}
  aggregate:
    status:
      subsetReplicas: >-
        members.flatMap(m, m.status.subsetReplicas.keys()).distinct()
          .toMap(name, sumOrMost(members.map(m, m.status.subsetReplicas[name])))
