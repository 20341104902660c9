# The rule for every kind that has no other. It knows only Kubernetes' conventions.
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: fallback
spec:
  match: {kind: "*"}
  schema: {spec: any, status: any}
  variables:
    bad: "['Stalled', 'Failed', 'Degraded', 'Reconciling']"
  aggregate:
    rest: agreed
    status:
      observedGeneration: >-
        members.all(m, m.current) && members.exists(m, has(m.status.observedGeneration))
          ? object.metadata.generation : object.status.observedGeneration
      replicas: members.sum(m, m.status.replicas)
      readyReplicas: members.sum(m, m.status.readyReplicas)
      conditions: "members.conditionTypes().map(t, t in bad ? members.conditionAny(t) : members.conditionAll(t))"
  health:
    states:
    - {when: object.status.isTrue('Ready'), state: Healthy}
    - {state: Unknown}
    healthy: state in ['Healthy', 'Unknown']
