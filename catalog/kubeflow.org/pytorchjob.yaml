apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: pytorchjobs.kubeflow.org
spec:
  match: {group: kubeflow.org, kind: PyTorchJob}
  mixins: [training-job]
  schema:
    spec: {pytorchReplicaSpecs: map<ReplicaSpec>}
  variables:
    replicaSpecs: object.spec.pytorchReplicaSpecs
