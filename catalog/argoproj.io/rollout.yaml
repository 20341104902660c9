apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: rollouts.argoproj.io
spec:
  match: {group: argoproj.io, kind: Rollout}
  mixins: [rollout, placement, phase, conditions]
  schema:
    types:
      Condition: {type: string!, status: string!, reason: string!, message: string!, lastTransitionTime: timestamp, lastUpdateTime: timestamp}
    spec:
      replicas: integer
      paused: boolean
      template: PodTemplateSpec
      workloadRef: {apiVersion: string, kind: string, name: string}
    status:
      observedGeneration: string
      workloadObservedGeneration: string
      phase: string
      message: string
      replicas: integer
      HPAReplicas: integer
      updatedReplicas: integer
      readyReplicas: integer
      availableReplicas: integer
      currentStepIndex: integer
      currentPodHash: string
      stableRS: string
      abort: boolean
      pauseConditions: [{reason: string!, startTime: timestamp}]
      conditions: list<Condition>
  variables:
    phases: "['Degraded', 'Progressing', 'Paused', 'Healthy']"
    pending: "size(members) == 0 && desired == 0 ? 'Healthy' : 'Progressing'"
    successes: "['Healthy']"
    status: object.status
    workloadGeneration: object.metadata.annotations['rollout.argoproj.io/workload-generation']
    # Early releases wrote a hash here, which says nothing.
    observed: >-
      (status.observedGeneration.matches('^[0-9]{1,9}$') ? int(status.observedGeneration) >= object.metadata.generation : has(status.observedGeneration))
        && workloadGeneration in ['', status.workloadObservedGeneration]
    fault: status.conditions.find(c, isStuck(c.reason) || c.type == 'InvalidSpec' && c.status == 'True')
  aggregate:
    status:
      observedGeneration: 'caughtUp ? string(object.metadata.generation) : status.observedGeneration'
      # Argo's tools trust the phase of a Rollout that has no observedGeneration.
      phase: "phase == 'Healthy' && !caughtUp ? 'Progressing' : phase"
      message: attributed(decider.message)
      replicas: sumOrMost(members.map(m, m.status.replicas))
      HPAReplicas: sumOrMost(members.map(m, m.status.HPAReplicas))
      updatedReplicas: sumOrLeast(members.map(m, m.status.updatedReplicas))
      readyReplicas: sumOrLeast(members.map(m, m.status.readyReplicas))
      availableReplicas: sumOrLeast(members.map(m, m.status.availableReplicas))
      currentStepIndex: members.min(m, m.status.currentStepIndex)
      abort: members.find(m, m.status.abort).status.abort
      pauseConditions: members.flatMap(m, m.status.pauseConditions).sortBy(p, p.startTime).distinctBy(p, p.reason)
  health:
    states:
    - {when: '!observed', state: Progressing, message: "'the latest spec is not observed yet'"}
    - {when: status.phase == 'Healthy', state: Healthy}
    - {when: status.phase == 'Degraded', state: Degraded, message: status.message}
    - {when: status.phase == 'Paused', state: Suspended, message: status.message}
    - {when: status.phase != '', state: Progressing, message: status.message}
    # Releases before 1.0 have no phase.
    - {when: present(fault), state: Degraded, message: fault.message}
    - {when: object.spec.paused || size(status.pauseConditions) > 0, state: Suspended, message: "'the rollout is paused'"}
    - {when: "!(status.stableRS in ['', status.currentPodHash])", state: Progressing, message: "'the new pods are not promoted yet'"}
    healthy: state in ['Healthy', 'Suspended']
  dependencies:
  - podDependencies(object.spec.template.spec)
  - "Dependency{apiVersion: object.spec.workloadRef.apiVersion, kind: object.spec.workloadRef.kind, name: object.spec.workloadRef.name}"
