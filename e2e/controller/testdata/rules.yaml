apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: counted
spec:
  schema:
    spec:
      divisor: integer
      needs: list<Need>
    status: {observedGeneration: integer, ready: integer, unknownToTheHub: timestamp}
    types:
      Need: {apiVersion: string, kind: string, namespace: string, name: string, app: string, clusterScoped: boolean}
  aggregate:
    status:
      ready: members.sum(m, m.status.ready)
      observedGeneration: 'members.all(m, m.current) ? object.metadata.generation : object.status.observedGeneration'
      # The CRDs lack this field, so the hub drops it, and every fold finds a change.
      unknownToTheHub: now
  dependencies:
  # A divisor of 0 makes the rule fail.
  - >-
    object.spec.needs.filter(n, n.app == '' && 1 / object.spec.?divisor.orValue(1) > 0).map(n, Dependency{
      apiVersion: n.apiVersion, kind: n.kind, namespace: n.namespace, name: n.name, clusterScoped: n.clusterScoped})
  - >-
    object.spec.needs.filter(n, n.app != '').map(n, Dependency{
      apiVersion: n.apiVersion, kind: n.kind, labelSelector: LabelSelector{matchLabels: {'app': n.app}}})
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: workers.example.com
spec:
  match: {group: example.com, kind: Worker}
  mixins: [counted]
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: batches.example.com
spec:
  match: {group: example.com, kind: Batch}
  mixins: [counted]
