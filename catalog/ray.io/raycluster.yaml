apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: rayclusters.ray.io
spec:
  match: {group: ray.io, kind: RayCluster, versions: [v1]}
  mixins: [ray-cluster, conditions]
  schema:
    status: {conditions: list<Condition>}
  variables:
    status: object.status
  health:
    states:
    - {when: status.isTrue('ReplicaFailure'), state: Degraded, message: status.condition('ReplicaFailure').message}
    - when: status.isFalse('HeadPodReady') && !object.spec.suspend && status.state != 'failed'
      state: Progressing
      message: status.condition('HeadPodReady').message
    - {when: "!object.spec.suspend && status.state == '' && status.isTrue('HeadPodReady') && status.isTrue('RayClusterProvisioned')", state: Healthy}
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: rayclusters.v1alpha1.ray.io
spec:
  match: {group: ray.io, kind: RayCluster, versions: [v1alpha1]}
  mixins: [ray-cluster]
