apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: broadcastjobs.apps.kruise.io
spec:
  match: {group: apps.kruise.io, kind: BroadcastJob}
  mixins: [job, phase, conditions]
  schema:
    types:
      Condition: {type: string!, status: string!, reason: string, message: string, lastTransitionTime: timestamp, lastProbeTime: timestamp}
    spec: {paused: boolean, completionPolicy: {type: string}, template: PodTemplateSpec}
    status:
      phase: string
      desired: integer
      active: integer
      succeeded: integer
      failed: integer
      startTime: timestamp
      completionTime: timestamp
      conditions: list<Condition>
  variables:
    phases: "['failed', 'running', 'paused', 'completed']"
    pending: "'running'"
    successes: "['completed']"
  functions:
    isFinished(status Status): status.phase in ['completed', 'failed']
    endOf(status Status): status.completionTime
  aggregate:
    status:
      phase: phase.onlyIf(members.exists(m, has(m.status.phase)))
      desired: members.sum(m, m.status.desired)
      active: members.sum(m, m.status.active)
      succeeded: members.sum(m, m.status.succeeded)
      failed: members.sum(m, m.status.failed)
      startTime: members.min(m, m.status.startTime)
      completionTime: members.max(m, m.status.completionTime).onlyIf(allFinished)
      conditions: mergedConditions.filter(c, c.status != 'Unknown')
  health:
    states:
    - {when: prior.phase == 'failed' || prior.isTrue('Failed'), state: Degraded, message: prior.condition('Failed').message.orElse('the job has failed')}
    - {when: prior.phase == 'paused' || object.spec.paused, state: Suspended, message: "'the job is paused'"}
    - {when: prior.failed > 0, state: Degraded, message: "string(prior.failed) + ' of ' + string(prior.desired) + ' pods have failed'"}
    - {when: prior.phase == 'completed', state: Healthy}
    - {when: object.spec.completionPolicy.type == 'Never' && prior.desired > 0 && prior.succeeded >= prior.desired, state: Healthy}
    - {state: Progressing, message: "'the job has not finished'"}
    healthy: state != 'Degraded' && prior.active + prior.succeeded > 0
  dependencies:
  - podDependencies(object.spec.template.spec)
