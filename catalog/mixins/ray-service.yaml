apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: ray-service
spec:
  mixins: [ray, phase]
  schema:
    spec: {rayClusterConfig: ClusterSpec}
    status:
      serviceStatus: string
      lastUpdateTime: timestamp
      activeServiceStatus: {rayClusterStatus: Workers, applicationStatuses: map<any>}
      pendingServiceStatus: {applicationStatuses: map<any>}
  variables:
    cluster: object.spec.rayClusterConfig
    phases: "['', 'Running']"
    pending: "''"
    successes: "['Running']"
    workers: members.map(m, m.status.activeServiceStatus.rayClusterStatus)
  functions:
    phaseOf(status Status): status.serviceStatus
    severity(application any): "application.status in ['DEPLOY_FAILED', 'UNHEALTHY'] ? 2 : application.status == 'RUNNING' ? 0 : 1"
    worstOfEach(copies list<map<any>>): >-
      copies.flatMap(c, c.keys()).distinct().toMap(name, copies.filter(c, name in c).map(c, c[name]).maxBy(a, severity(a)))
  aggregate:
    status:
      # Early releases also name faults and steps here.
      serviceStatus: members.map(m, m.status.serviceStatus).find(s, s != '' && s != 'Running').orElse(phase)
      lastUpdateTime: members.max(m, m.status.lastUpdateTime)
      activeServiceStatus.rayClusterStatus.desiredWorkerReplicas: workers.sum(w, w.desiredWorkerReplicas)
      activeServiceStatus.rayClusterStatus.readyWorkerReplicas: workers.sum(w, w.readyWorkerReplicas)
      activeServiceStatus.rayClusterStatus.availableWorkerReplicas: workers.sum(w, w.availableWorkerReplicas)
      activeServiceStatus.applicationStatuses: worstOfEach(members.map(m, m.status.activeServiceStatus.applicationStatuses))
      pendingServiceStatus.applicationStatuses: worstOfEach(members.map(m, m.status.pendingServiceStatus.applicationStatuses))
  health:
    states:
    - {when: object.status.serviceStatus.startsWith('Failed'), state: Degraded, message: object.status.serviceStatus}
    - {when: object.status.serviceStatus == 'Running', state: Healthy}
    - {state: Progressing, message: "'the service is starting'"}
