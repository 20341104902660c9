apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: notebooks.kubeflow.org
spec:
  match: {group: kubeflow.org, kind: Notebook}
  mixins: [conditions]
  schema:
    types:
      Condition: {type: string!, status: string!, reason: string, message: string, lastTransitionTime: timestamp, lastProbeTime: timestamp}
    spec: {template: {spec: PodSpec}}
    status: {readyReplicas: integer!, containerState: ContainerState!, conditions: list<Condition>!}
  variables:
    container: object.status.containerState
  functions:
    isStarting(state ContainerState): state.waiting.reason in ['ContainerCreating', 'PodInitializing']
    hasCrashed(state ContainerState): state.terminated.exitCode != 0 || !(state.terminated.reason in ['', 'Completed'])
    isBroken(state ContainerState): hasCrashed(state) || state.waiting.reason != '' && !isStarting(state)
    severity(state ContainerState): 'hasCrashed(state) ? 4 : isBroken(state) ? 3 : has(state.running) ? 0 : present(state) ? 2 : 1'
  aggregate:
    status:
      readyReplicas: members.sum(m, m.status.readyReplicas)
      containerState: members.map(m, m.status.containerState).maxBy(state, severity(state))
  health:
    states:
    - {when: "'kubeflow-resource-stopped' in object.metadata.annotations", state: Suspended, message: "'the notebook is stopped'"}
    - {when: isBroken(container), state: Degraded, message: container.waiting.reason.orElse(container.terminated.reason)}
    - when: object.status.readyReplicas > 0 && has(container.running) && object.status.condition('Ready').status in ['', 'True']
      state: Healthy
    - {state: Progressing, message: "'the notebook is starting'"}
    healthy: state == 'Suspended' || has(container.running) || isStarting(container) || has(container.terminated) && !hasCrashed(container)
  dependencies:
  - podDependencies(object.spec.template.spec)
