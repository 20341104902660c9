apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: ray-cluster
spec:
  mixins: [ray, phase]
  schema:
    spec: {suspend: boolean, headGroupSpec: Group, workerGroupSpecs: list<Group>}
    status:
      state: string
      reason: string
      lastUpdateTime: timestamp
      minWorkerReplicas: integer
      maxWorkerReplicas: integer
      desiredWorkerReplicas: integer
      readyWorkerReplicas: integer
      availableWorkerReplicas: integer
      desiredCPU: quantity
      desiredGPU: quantity
      desiredTPU: quantity
      desiredMemory: quantity
  variables:
    cluster: object.spec
    # A cluster that is starting has no state.
    phases: "['failed', 'unhealthy', '', 'suspended', 'ready']"
    pending: "''"
    successes: "['ready']"
  functions:
    phaseOf(status Status): status.state
  aggregate:
    status:
      state: phase
      reason: decider.reason
      lastUpdateTime: members.max(m, m.status.lastUpdateTime)
      minWorkerReplicas: members.sum(m, m.status.minWorkerReplicas)
      # A group without a limit reports the largest int32.
      maxWorkerReplicas: min(members.sum(m, m.status.maxWorkerReplicas), 2147483647).onlyIf(members.exists(m, has(m.status.maxWorkerReplicas)))
      desiredWorkerReplicas: members.sum(m, m.status.desiredWorkerReplicas)
      readyWorkerReplicas: members.sum(m, m.status.readyWorkerReplicas)
      availableWorkerReplicas: members.sum(m, m.status.availableWorkerReplicas)
      desiredCPU: members.sum(m, m.status.desiredCPU)
      desiredGPU: members.sum(m, m.status.desiredGPU)
      desiredTPU: members.sum(m, m.status.desiredTPU)
      desiredMemory: members.sum(m, m.status.desiredMemory)
  health:
    states:
    - {when: "object.status.state in ['failed', 'unhealthy']", state: Degraded, message: object.status.reason}
    - {when: object.spec.suspend || object.status.state == 'suspended', state: Suspended, message: "'the cluster is suspended'"}
    - {when: object.status.state == 'ready', state: Healthy}
    - {state: Progressing, message: "'the cluster is starting'"}
    healthy: state in ['Healthy', 'Suspended']
    rollout:
      desired: object.status.desiredWorkerReplicas
      ready: object.status.readyWorkerReplicas
      available: object.status.availableWorkerReplicas
