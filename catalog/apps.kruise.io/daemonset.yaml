apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: daemonsets.apps.kruise.io
spec:
  match: {group: apps.kruise.io, kind: DaemonSet}
  mixins: [kruise, conditions]
  schema:
    types:
      Condition: {type: string!, status: string!, reason: string, message: string, lastTransitionTime: timestamp}
    spec:
      template: PodTemplateSpec
      updateStrategy: {type: string, rollingUpdate: {partition: intOrString, paused: boolean}}
    status:
      desiredNumberScheduled: integer!
      currentNumberScheduled: integer!
      updatedNumberScheduled: integer!
      numberMisscheduled: integer!
      numberReady: integer!
      numberAvailable: integer
      numberUnavailable: integer
      conditions: list<Condition>
  variables:
    desired: object.status.desiredNumberScheduled
    existing: object.status.currentNumberScheduled
    updated: object.status.updatedNumberScheduled
    ready: object.status.numberReady
    available: object.status.numberAvailable
    paused: object.spec.updateStrategy.rollingUpdate.paused
    partition: "object.spec.updateStrategy.type == 'OnDelete' ? dyn(desired) : object.spec.updateStrategy.rollingUpdate.partition"
  aggregate:
    status:
      desiredNumberScheduled: members.sum(m, m.status.desiredNumberScheduled)
      currentNumberScheduled: members.sum(m, m.status.currentNumberScheduled)
      updatedNumberScheduled: members.sum(m, m.status.updatedNumberScheduled)
      numberMisscheduled: members.sum(m, m.status.numberMisscheduled)
      numberReady: members.sum(m, m.status.numberReady)
      numberAvailable: members.sum(m, m.status.numberAvailable)
      numberUnavailable: members.sum(m, m.status.numberUnavailable)
  dependencies:
  - podDependencies(object.spec.template.spec)
