apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: flinkdeployments.flink.apache.org
spec:
  match: {group: flink.apache.org, kind: FlinkDeployment}
  mixins: [generation, conditions, references]
  schema:
    spec:
      serviceAccount: string
      job: {state: string}
      ingress: {tls: [{secretName: string}]}
      podTemplate: PodTemplateSpec
      jobManager: {podTemplate: PodTemplateSpec}
      taskManager: {podTemplate: PodTemplateSpec}
    status:
      observedGeneration: integer
      error: string
      clusterInfo: map<string>
      lifecycleState: string
      jobManagerDeploymentStatus: string
      jobStatus: {state: string}
      reconciliationStatus: {state: string}
      taskManager: {replicas: integer}
      conditions: list<Condition>
  variables:
    status: object.status
    hasStarted: "!(status.jobStatus.state in ['', 'CREATED', 'INITIALIZING', 'RECONCILING'])"
    ownFault: >-
      status.jobManagerDeploymentStatus == 'ERROR'
        || status.error.matches('ErrImagePull|ImagePullBackOff|InvalidImageName|CrashLoopBackOff|CreateContainer|RunContainerError|ValidationException')
  functions:
    # A member that is silent or stale counts as `pending`. The field stays away until some member has it.
    worst(states list<string>, order list<string>, pending string): >-
      (states + [pending].filter(p, members.exists(m, m.stale))).precedence(order, pending).onlyIf(states.exists(s, s != ''))
  aggregate:
    status:
      error: members.find(m, m.status.error != '').status.error
      clusterInfo: members.common(m, m.status.clusterInfo.keys()).toMap(key, members.agreed(m, m.status.clusterInfo[key]))
      lifecycleState: >-
        worst(members.map(m, m.status.lifecycleState),
          ['FAILED', 'ROLLING_BACK', 'ROLLED_BACK', 'DELETING', 'DELETED', 'CREATED', 'UPGRADING', 'DEPLOYED', 'SUSPENDED', 'STABLE'], 'CREATED')
      jobManagerDeploymentStatus: >-
        worst(members.map(m, m.status.jobManagerDeploymentStatus), ['ERROR', 'MISSING', 'DEPLOYING', 'DEPLOYED_NOT_READY', 'READY'], 'DEPLOYING')
      jobStatus.state: >-
        worst(members.map(m, m.status.jobStatus.state),
          ['FAILED', 'FAILING', 'RESTARTING', 'CANCELLING', 'CANCELED', 'RECONCILING', 'INITIALIZING', 'CREATED', 'SUSPENDED', 'RUNNING', 'FINISHED'],
          'RECONCILING')
      reconciliationStatus.state: >-
        worst(members.map(m, m.status.reconciliationStatus.state), ['ROLLING_BACK', 'ROLLED_BACK', 'UPGRADING', 'DEPLOYED'], 'UPGRADING')
      taskManager.replicas: members.sum(m, m.status.taskManager.replicas)
  health:
    states:
    - when: status.jobManagerDeploymentStatus == 'ERROR' || status.lifecycleState == 'FAILED' || status.jobStatus.state in ['FAILED', 'FAILING']
      state: Degraded
      message: status.error.orElse('the job has failed')
    - {when: status.reconciliationStatus.state.startsWith('ROLL'), state: Degraded, message: "'the upgrade is rolled back'"}
    - {when: has(status.observedGeneration) && !observed, state: Progressing, message: "'the latest spec is not observed yet'"}
    - {when: status.lifecycleState == 'SUSPENDED' || status.jobStatus.state == 'SUSPENDED', state: Suspended, message: "'the job is suspended'"}
    - {when: status.reconciliationStatus.state == 'UPGRADING', state: Progressing, message: "'the deployment is being upgraded'"}
    - {when: "status.jobStatus.state in ['RUNNING', 'FINISHED']", state: Healthy}
    # A session cluster has no job of its own.
    - {when: "!has(object.spec.job) && !has(status.jobStatus.state) && status.jobManagerDeploymentStatus == 'READY'", state: Healthy}
    - {when: status.error != '', state: Degraded, message: status.error}
    - {state: Progressing, message: "'the job is not running yet'"}
    # Another cluster helps only a job that cannot start, and not for a fault of its own.
    healthy: state == 'Healthy' || hasStarted || ownFault
  dependencies:
  - serviceAccount(object.spec.serviceAccount)
  - object.spec.ingress.tls.map(tls, secret(tls.secretName))
  - "[object.spec.podTemplate, object.spec.jobManager.podTemplate, object.spec.taskManager.podTemplate].flatMap(t, podDependencies(t.spec))"
