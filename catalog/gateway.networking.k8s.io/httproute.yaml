apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: httproutes.gateway.networking.k8s.io
spec:
  match: {group: gateway.networking.k8s.io, kind: HTTPRoute}
  mixins: [gateway-api]
  schema:
    types:
      Parent:
        controllerName: string!
        parentRef: {group: any, kind: string, namespace: string, name: string!, sectionName: string, port: integer}
        conditions: list<Condition>!
    spec:
      parentRefs: [{name: string}]
      rules: [{backendRefs: list<Reference>, filters: [{requestMirror: {backendRef: Reference}}]}]
    status: {parents: list<Parent>!}
  variables:
    # Some controllers leave entries behind for parents that the route no longer has.
    upToDate: object.status.parents.filter(p, !p.conditions.exists(c, isOutdated(c))).map(p, p.controllerName)
    allConditions: >-
      object.status.parents.filter(p, !(p.controllerName in upToDate) || !p.conditions.all(c, isOutdated(c))).flatMap(p, p.conditions)
    unanswered: object.spec.parentRefs.find(ref, !object.status.parents.exists(p, p.parentRef.name == ref.name))
  functions:
    identity(parent Parent): "[dyn(parent.controllerName), dyn(parent.parentRef)]"
    conditionsOf(status Status, parent Parent): status.parents.find(p, identity(p) == identity(parent)).conditions
    # Clusters may have different controllers. One that has not attached the route to this parent at all still counts.
    concerned(parent Parent): >-
      members.filter(m, m.stale || present(conditionsOf(m.status, parent)) || !m.status.parents.exists(p, p.parentRef == parent.parentRef))
    folded(parent Parent, voters list<Member>): >-
      parent.with({conditions: limited(voters.conditionTypes(m, conditionsOf(m.status, parent)).map(t, isAlarm(t)
          ? voters.conditionAny(m, conditionsOf(m.status, parent), t)
          : voters.conditionAll(m, conditionsOf(m.status, parent), t))
        ).stamped(conditionsOf(object.status, parent))})
  aggregate:
    status:
      parents: >-
        members.flatMap(m, m.status.parents).groupBy(p, identity(p))
          .sortBy(copies, !copies.exists(p, p.conditions.exists(c, isFault(c)))).take(32)
          .map(copies, folded(copies[0], concerned(copies[0])))
  health:
    states:
    - {when: present(unanswered) && !present(fault), state: Progressing, message: "unanswered.name + ' has not reported'"}
  dependencies:
  - object.spec.rules.flatMap(rule, rule.backendRefs + rule.filters.map(f, f.requestMirror.backendRef)).map(ref, core(ref, 'Service'))
