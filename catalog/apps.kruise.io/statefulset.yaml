apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: statefulsets.apps.kruise.io
spec:
  match: {group: apps.kruise.io, kind: StatefulSet, versions: [v1beta1]}
  mixins: [kruise-statefulset]
  schema:
    types:
      VolumeClaim: {volumeClaimName: string!, compatibleReplicas: integer!, compatibleReadyReplicas: integer!}
    status: {updatedReadyReplicas: integer, updatedAvailableReplicas: integer, volumeClaims: list<VolumeClaim>}
  variables:
    # Releases differ in the counts that they write, and the narrower ones imply the wider.
    updated: max(object.status.updatedReplicas, object.status.updatedReadyReplicas)
    available: max(object.status.availableReplicas, object.status.updatedAvailableReplicas)
  aggregate:
    status:
      updatedReadyReplicas: sumOrLeast(members.map(m, m.status.updatedReadyReplicas))
      updatedAvailableReplicas: sumOrLeast(members.map(m, m.status.updatedAvailableReplicas))
      volumeClaims: >-
        members.flatMap(m, m.status.volumeClaims).groupBy(c, c.volumeClaimName).map(copies, copies[0].with({
          compatibleReplicas: sumOrLeast(copies.map(c, c.compatibleReplicas)),
          compatibleReadyReplicas: sumOrLeast(copies.map(c, c.compatibleReadyReplicas))
        }))
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: statefulsets.v1alpha1.apps.kruise.io
spec:
  match: {group: apps.kruise.io, kind: StatefulSet, versions: [v1alpha1]}
  mixins: [kruise-statefulset]
