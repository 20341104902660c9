apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: tfjobs.kubeflow.org
spec:
  match: {group: kubeflow.org, kind: TFJob}
  mixins: [training-job]
  schema:
    spec: {tfReplicaSpecs: map<ReplicaSpec>}
  variables:
    replicaSpecs: object.spec.tfReplicaSpecs
