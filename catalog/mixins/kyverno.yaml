apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: kyverno
spec:
  mixins: [conditions]
  schema:
    types:
      RuleCount: {validate: integer!, mutate: integer!, generate: integer!, verifyimages: integer!}
    status: {ready: boolean, rulecount: RuleCount, conditions: list<Condition>}
  variables:
    readiness: object.status.condition('Ready')
    counts: members.map(m, m.status.rulecount)
  aggregate:
    status:
      ready: members.all(m, m.status.ready && !m.stale).onlyIf(members.exists(m, has(m.status.ready)))
      rulecount: >-
        counts.find(c, present(c)).with({
          validate: counts.sum(c, c.validate), mutate: counts.sum(c, c.mutate),
          generate: counts.sum(c, c.generate), verifyimages: counts.sum(c, c.verifyimages)
        })
  health:
    states:
    - {when: readiness.status == 'False', state: Degraded, message: readiness.message}
    - {when: readiness.status == 'True' || !present(readiness) && object.status.ready, state: Healthy}
    - {state: Progressing, message: "'the policy is not ready yet'"}
