# A Workflow has no status subresource, so each write raises its generation. Nothing here may wait for `current`.
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: workflows.argoproj.io
spec:
  match: {group: argoproj.io, kind: Workflow}
  mixins: [job, phase, references]
  schema:
    types:
      Condition: {type: string, status: string, message: string}
      Pod:
        serviceAccountName: string
        volumes: list<Volume>
        container: Container
        script: Container
        containerSet: {containers: list<Container>}
        initContainers: list<Container>
        sidecars: list<Container>
    spec:
      suspend: boolean
      serviceAccountName: string
      executor: {serviceAccountName: string}
      artifactRepositoryRef: {configMap: string}
      imagePullSecrets: list<LocalObjectReference>
      volumes: list<Volume>
      templates: list<Pod>
      workflowTemplateRef: {name: string, clusterScope: boolean}
    status:
      phase: string
      message: string
      progress: string
      startedAt: timestamp
      finishedAt: timestamp
      resourcesDuration: map<integer>
      conditions: list<Condition>
  variables:
    phases: "['Error', 'Failed', 'Pending', 'Running', 'Succeeded']"
    pending: "'Pending'"
    successes: "['Succeeded']"
    steps: members.map(m, m.status.progress).filter(text, text.matches('^[0-9]{1,9}/[0-9]{1,9}$')).map(text, text.split('/'))
    template: object.spec.workflowTemplateRef
    shared: >-
      podDependencies(PodSpec{
        serviceAccountName: object.spec.serviceAccountName, volumes: object.spec.volumes, imagePullSecrets: object.spec.imagePullSecrets
      }) + [
        serviceAccount(object.spec.executor.serviceAccountName),
        configMap(object.spec.artifactRepositoryRef.configMap),
        Dependency{apiVersion: 'argoproj.io/v1alpha1', kind: template.clusterScope ? 'ClusterWorkflowTemplate' : 'WorkflowTemplate',
          name: template.name, clusterScoped: template.clusterScope}
      ]
  functions:
    needs(pod Pod): >-
      podDependencies(PodSpec{
        serviceAccountName: pod.serviceAccountName, volumes: pod.volumes,
        containers: [pod.container, pod.script] + pod.containerSet.containers + pod.initContainers + pod.sidecars
      })
    isFinished(status Status): status.phase in ['Succeeded', 'Failed', 'Error']
    endOf(status Status): status.finishedAt
  aggregate:
    status:
      phase: phase
      message: attributed(decider.message)
      progress: "(string(steps.sum(s, int(s[0]))) + '/' + string(steps.sum(s, int(s[1])))).onlyIf(size(steps) > 0)"
      startedAt: members.min(m, m.status.startedAt)
      finishedAt: members.max(m, m.status.finishedAt).onlyIf(allFinished)
      resourcesDuration: >-
        members.flatMap(m, m.status.resourcesDuration.keys()).distinct().toMap(name, members.sum(m, m.status.resourcesDuration[name]))
      conditions: "members.conditionTypes().map(t, t == 'Completed' ? members.conditionAll(t) : members.conditionAny(t))"
  health:
    states:
    - {when: "prior.phase in ['Failed', 'Error']", state: Degraded, message: prior.message}
    - {when: prior.phase == 'Succeeded', state: Healthy}
    - {when: object.spec.suspend, state: Suspended, message: "'the workflow is suspended'"}
    - {state: Progressing, message: prior.message.orElse('the workflow has not finished')}
    healthy: state != 'Degraded' && prior.phase != ''
  dependencies:
  # A name such as {{inputs.parameters.name}} is known only when the step runs.
  - (shared + object.spec.templates.flatMap(t, needs(t))).filter(d, !d.name.contains('{{'))
