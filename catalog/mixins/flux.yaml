# What all of Flux's kinds share. A source that an object reads is no dependency: it is placed on its own.
apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: flux
spec:
  mixins: [generation, conditions, references]
  schema:
    spec: {suspend: boolean}
    status: {observedGeneration: integer, conditions: list<Condition>}
  variables:
    anyTypes: "['ArtifactOutdated', 'Drifted', 'Remediated']"
    readiness: object.status.condition('Ready')
    observed: '!has(object.status.observedGeneration) || object.status.observedGeneration >= object.metadata.generation'
    # A member that has failed says more than one that waits.
    failing: members.filter(m, hasFailed(m.status.condition('Ready')))
    mergedConditions: "members.conditionTypes().map(t, t == 'Ready' && size(failing) > 0 ? failing.conditionAll(t) : merged(t))"
  functions:
    hasFailed(ready Condition): ready.status == 'False' && !(ready.reason in ['Progressing', 'DependencyNotReady'])
  health:
    states:
    - {when: object.spec.suspend, state: Suspended, message: "'reconciliation is suspended'"}
    - {when: hasFailed(readiness), state: Degraded, message: readiness.message}
    - {when: object.status.isTrue('Stalled'), state: Degraded, message: object.status.condition('Stalled').message}
    - {when: '!observed', state: Progressing, message: "'the latest spec is not observed yet'"}
    - {when: object.status.isTrue('Reconciling'), state: Progressing, message: object.status.condition('Reconciling').message}
    - {when: readiness.status == 'True', state: Healthy, message: readiness.message}
    - {state: Progressing, message: readiness.message.orElse('not reconciled yet')}
    healthy: state == 'Healthy' || observed && readiness.status == 'True'
