# OpenKruise's workloads that have spec.replicas.
apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: kruise-replicas
spec:
  mixins: [kruise, placement, conditions]
  schema:
    types:
      Condition: {type: string!, status: string!, reason: string, message: string, lastTransitionTime: timestamp}
    spec: {replicas: integer}
    status: {replicas: integer!, updatedReplicas: integer!, readyReplicas: integer!, conditions: list<Condition>}
  variables:
    ready: max(object.status.readyReplicas, available)
    fault: object.status.conditions.find(c, c.status == 'True' && namesFault(c.type) || isStuck(c.reason))
  aggregate:
    status:
      replicas: sumOrMost(members.map(m, m.status.replicas))
      updatedReplicas: sumOrLeast(members.map(m, m.status.updatedReplicas))
      readyReplicas: sumOrLeast(members.map(m, m.status.readyReplicas))
  health:
    states:
    - {when: observed && !paused && present(fault), state: Degraded, message: fault.message.orElse(fault.type)}
