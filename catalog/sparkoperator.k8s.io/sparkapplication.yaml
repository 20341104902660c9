apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: sparkapplications.sparkoperator.k8s.io
spec:
  match: {group: sparkoperator.k8s.io, kind: SparkApplication}
  mixins: [job, phase, references]
  schema:
    types:
      Mount: {name: string}
      DriverInfo: {podName: string}
      Role: &role
        serviceAccount: string
        env: list<EnvVar>
        envFrom: list<EnvFromSource>
        envSecretKeyRefs: map<Mount>
        secrets: list<Mount>
        configMaps: list<Mount>
        initContainers: list<Container>
        sidecars: list<Container>
        template: PodTemplateSpec
      Executor: {<<: *role, instances: integer}
    spec:
      sparkConfigMap: string
      hadoopConfigMap: string
      imagePullSecrets: list<string>
      volumes: list<Volume>
      driver: Role
      executor: Executor
      sparkConf: map<string>
      dynamicAllocation: {enabled: boolean, minExecutors: integer}
    status:
      applicationState: {state: string!, errorMessage: string}
      driverInfo: DriverInfo!
      executorState: map<string>
      executionAttempts: integer
      submissionAttempts: integer
      lastSubmissionAttemptTime: timestamp
      terminationTime: timestamp
  variables:
    phases: >-
      ['FAILED', 'SUBMISSION_FAILED', 'FAILING', 'UNKNOWN', 'INVALIDATING', 'PENDING_RERUN', '', 'SUBMITTED', 'RESUMING', 'RUNNING',
        'SUSPENDING', 'SUSPENDED', 'SUCCEEDING', 'COMPLETED']
    pending: "''"
    successes: "['COMPLETED']"
    stage: prior.applicationState.state
    executors: prior.executorState.keys().count(name, prior.executorState[name] == 'RUNNING')
    dynamic: >-
      object.spec.dynamicAllocation.enabled
        || ['spark.dynamicAllocation.enabled', 'spark.streaming.dynamicAllocation.enabled'].exists(key, object.spec.sparkConf[key] == 'true')
    neededExecutors: 'max(1, dynamic ? object.spec.dynamicAllocation.minExecutors : object.spec.executor.instances)'
  functions:
    phaseOf(status Status): status.applicationState.state
    isFinished(status Status): phaseOf(status) in ['COMPLETED', 'FAILED']
    endOf(status Status): status.terminationTime
    needs(role Role): >-
      podDependencies(role.template.spec) + role.configMaps.map(c, configMap(c.name)) + role.secrets.map(s, secret(s.name))
        + role.envSecretKeyRefs.keys().map(key, secret(role.envSecretKeyRefs[key].name))
        + podDependencies(PodSpec{
            serviceAccountName: role.serviceAccount,
            containers: [Container{env: role.env, envFrom: role.envFrom}] + role.initContainers + role.sidecars
          })
  aggregate:
    status:
      applicationState.state: phase
      applicationState.errorMessage: attributed(decider.applicationState.errorMessage)
      executorState: 'size(members) == 1 ? members[0].status.executorState : members.prefixKeys(m, m.status.executorState)'
      executionAttempts: members.sum(m, m.status.executionAttempts)
      submissionAttempts: members.sum(m, m.status.submissionAttempts)
      lastSubmissionAttemptTime: members.max(m, m.status.lastSubmissionAttemptTime)
      terminationTime: members.max(m, m.status.terminationTime).onlyIf(allFinished)
  health:
    states:
    - {when: "stage in ['FAILED', 'SUBMISSION_FAILED', 'FAILING']", state: Degraded, message: prior.applicationState.errorMessage}
    - {when: "stage in ['SUSPENDING', 'SUSPENDED']", state: Suspended, message: "'the application is suspended'"}
    - {when: stage == 'UNKNOWN', state: Unknown, message: "'the driver does not report'"}
    - {when: stage == 'COMPLETED', state: Healthy}
    # Streaming applications never complete.
    - {when: stage == 'RUNNING' && executors >= neededExecutors, state: Healthy}
    - {state: Progressing, message: "'the application is starting'"}
    # The operator retries in every state but FAILED.
    healthy: "!(stage in ['', 'FAILED'])"
  dependencies:
  - needs(object.spec.driver) + needs(dyn(object.spec.executor))
  - "podDependencies(PodSpec{volumes: object.spec.volumes})"
  - object.spec.imagePullSecrets.map(name, secret(name))
  - "[configMap(object.spec.sparkConfigMap), configMap(object.spec.hadoopConfigMap)]"
