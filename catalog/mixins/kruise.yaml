# What OpenKruise's workloads share. A rule gives `paused` and `partition`, the pods to leave on their old spec.
apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: kruise
spec:
  mixins: [rollout]
  schema:
    status: {observedGeneration: integer}
  variables:
    observed: present(object.status) && object.status.observedGeneration >= object.metadata.generation
    # A percentage is rounded up.
    held: >-
      min(desired, type(partition) != string ? int(partition.orElse(0))
        : string(partition).matches('^[0-9]{1,3}%$') ? (int(string(partition).split('%')[0]) * desired + 99) / 100 : 0)
  aggregate:
    rest: agreed
  health:
    states:
    - {when: paused, state: Suspended, message: "'the rollout is paused'"}
