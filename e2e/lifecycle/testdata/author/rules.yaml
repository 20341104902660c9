apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata: {name: workers.example.com}
spec:
  match: {group: example.com, kind: Worker}
  schema:
    status: {observedGeneration: integer, ready: integer, mode: string, shade: string}
  aggregate:
    status:
      observedGeneration: 'members.all(m, m.current) ? object.metadata.generation : object.status.observedGeneration'
      ready: members.sum(m, m.status.ready)
      mode: 'size(members) > 0 ? members[0].status.mode : "Idle"'
      shade: 'size(members) > 0 ? members[0].status.shade : ""'
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata: {name: pools.example.com}
spec:
  match: {group: example.com, kind: Pool}
  schema:
    status: {ready: integer}
  aggregate:
    status:
      ready: members.sum(m, m.status.ready)
