# The rules for Kubernetes' own kinds. `object` is the hub's object, so `object.status` is the prior status, and
# `members` are its copies. A field that is absent reads as zero, and an absent result is not written.
---
apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: generation
spec:
  variables:
    caughtUp: members.all(m, m.current)
    observed: object.status.observedGeneration >= object.metadata.generation
  aggregate:
    status:
      # Tools trust a status that has no number at all.
      observedGeneration: 'caughtUp ? object.metadata.generation : object.status.observedGeneration.orElse(0)'
---
# Where each member runs the full spec.replicas, sums would read 6/3, so counts follow the worst member instead.
apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: placement
spec:
  variables:
    duplicated: object.metadata.annotations['statusfold.io/placement'] == 'Duplicated'
  functions:
    sumOrLeast(counts list<integer>): 'duplicated ? counts.min() : counts.sum()'
    sumOrMost(counts list<integer>): 'duplicated ? counts.max() : counts.sum()'
---
# The health of anything that rolls pods out. A rule replaces the variables that its kind names otherwise.
apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: rollout
spec:
  mixins: [generation]
  variables:
    desired: object.spec.replicas.orElse(1)
    existing: object.status.replicas
    updated: object.status.updatedReplicas
    ready: object.status.readyReplicas
    available: object.status.availableReplicas
    outdated: max(0, existing - updated)
    # The pods that the update strategy leaves on their old spec.
    held: 0
  functions:
    progress(count integer, goal integer, word string): string(count) + ' of ' + string(goal) + ' pods are ' + word
  health:
    states:
    - {when: '!observed', state: Progressing, message: "'the latest spec is not observed yet'"}
    - {when: updated < desired - held, state: Progressing, message: "progress(updated, desired - held, 'updated')"}
    - {when: held == 0 && outdated > 0, state: Progressing, message: "progress(outdated, existing, 'outdated')"}
    - {when: ready < desired, state: Progressing, message: "progress(ready, desired, 'ready')"}
    - {when: available < desired, state: Progressing, message: "progress(available, desired, 'available')"}
    - {state: Healthy}
    rollout: {desired: desired, updated: updated, ready: ready, available: available, outdated: outdated}
---
apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: load-balancer
spec:
  variables:
    needsAddress: true
    addresses: >-
      members.flatMap(m, m.status.loadBalancer.ingress)
        .distinctBy(address, address.ip + ' ' + address.hostname)
        .sortBy(address, address.ip + ' ' + address.hostname)
  aggregate:
    when: needsAddress
    status:
      loadBalancer.ingress: addresses
  health:
    states:
    - when: needsAddress && size(object.status.loadBalancer.ingress) == 0
      state: Progressing
      message: "'the load balancer has no address yet'"
    - {state: Healthy}
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: deployments.apps
spec:
  match: {group: apps, kind: Deployment}
  mixins: [rollout, placement]
  variables:
    stuck: members.filter(m, m.current && isStuck(m.status))
    rolling: members.filter(m, !m.current || m.status.condition('Progressing').reason != 'NewReplicaSetAvailable')
    scaledToZero: size(members) == 0 && desired == 0
    finished: size(members) > 0 && size(rolling) == 0 || scaledToZero
    # kubectl and kstatus look for exactly these reasons.
    progressing: >-
      size(stuck) > 0
        ? condition('Progressing', false, 'ProgressDeadlineExceeded', stuck.say(stuck[0].status.condition('Progressing').message))
        : finished
          ? condition('Progressing', true, 'NewReplicaSetAvailable', 'the rollout has finished in every cluster')
          : condition('Progressing', true, 'ReplicaSetUpdated', rolling.say('the rollout has not finished'))
    availability: >-
      scaledToZero
        ? condition('Available', true, 'MinimumReplicasAvailable', 'scaled to zero')
        : members.conditionAll('Available')
  functions:
    isStuck(status DeploymentStatus): status.condition('Progressing').reason == 'ProgressDeadlineExceeded'
  aggregate:
    status:
      replicas: sumOrMost(members.map(m, m.status.replicas))
      updatedReplicas: sumOrLeast(members.map(m, m.status.updatedReplicas))
      readyReplicas: sumOrLeast(members.map(m, m.status.readyReplicas))
      availableReplicas: sumOrLeast(members.map(m, m.status.availableReplicas))
      unavailableReplicas: sumOrMost(members.map(m, m.status.unavailableReplicas))
      terminatingReplicas: sumOrLeast(members.map(m, m.status.terminatingReplicas))
      conditions: "[availability, progressing, members.conditionAny('ReplicaFailure')]"
  health:
    states:
    - {when: object.spec.paused, state: Suspended, message: "'the rollout is paused'"}
    - when: observed && isStuck(object.status)
      state: Degraded
      message: object.status.condition('Progressing').message
    - when: observed && object.status.isTrue('ReplicaFailure')
      state: Degraded
      message: object.status.condition('ReplicaFailure').message
    # On the hub, the counts may be those of a member that is out of contact.
    - when: object.status.condition('Available').reason == 'MemberNotReported'
      state: Progressing
      message: object.status.condition('Available').message
  dependencies:
  - podDependencies(object.spec.template.spec)
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: replicasets.apps
spec:
  match: {group: apps, kind: ReplicaSet}
  mixins: [rollout, placement]
  variables:
    # A ReplicaSet never replaces a pod for its spec.
    updated: existing
  aggregate:
    status:
      replicas: sumOrMost(members.map(m, m.status.replicas))
      fullyLabeledReplicas: sumOrLeast(members.map(m, m.status.fullyLabeledReplicas))
      readyReplicas: sumOrLeast(members.map(m, m.status.readyReplicas))
      availableReplicas: sumOrLeast(members.map(m, m.status.availableReplicas))
      conditions: "[members.conditionAny('ReplicaFailure')]"
  health:
    states:
    - when: observed && object.status.isTrue('ReplicaFailure')
      state: Degraded
      message: object.status.condition('ReplicaFailure').message
  dependencies:
  - podDependencies(object.spec.template.spec)
---
apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: revisions
spec:
  variables:
    # Overrides give members different hashes, so the hub borrows one member's.
    updateRevision: members.find(m, m.current).status.updateRevision.orElse(object.status.updateRevision)
    unfinished: members.filter(m, !m.current || m.status.currentRevision != m.status.updateRevision)
    # kubectl takes equal revisions for a finished rollout, so one that differs comes first.
    unfinishedRevision: >-
      unfinished.map(m, m.status.currentRevision).filter(revision, revision != '')
        .maxBy(revision, revision != updateRevision)
        .orElse(object.status.currentRevision)
  aggregate:
    status:
      updateRevision: updateRevision
      currentRevision: 'size(unfinished) == 0 ? updateRevision : unfinishedRevision'
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: statefulsets.apps
spec:
  match: {group: apps, kind: StatefulSet}
  mixins: [rollout, placement, revisions]
  variables:
    held: "object.spec.updateStrategy.type == 'OnDelete' ? desired : min(desired, object.spec.updateStrategy.rollingUpdate.partition)"
    # A claim template replaces the volume of the same name.
    ownVolumes: object.spec.template.spec.volumes.filter(v, !object.spec.volumeClaimTemplates.exists(t, t.metadata.name == v.name))
  aggregate:
    status:
      replicas: sumOrMost(members.map(m, m.status.replicas))
      currentReplicas: sumOrLeast(members.map(m, m.status.currentReplicas))
      updatedReplicas: sumOrLeast(members.map(m, m.status.updatedReplicas))
      readyReplicas: sumOrLeast(members.map(m, m.status.readyReplicas))
      availableReplicas: sumOrLeast(members.map(m, m.status.availableReplicas))
  dependencies:
  - 'podDependencies(object.spec.template.spec.with({volumes: ownVolumes}))'
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: daemonsets.apps
spec:
  match: {group: apps, kind: DaemonSet}
  mixins: [rollout]
  variables:
    desired: object.status.desiredNumberScheduled
    existing: object.status.currentNumberScheduled
    updated: object.status.updatedNumberScheduled
    ready: object.status.numberReady
    available: object.status.numberAvailable
    held: "object.spec.updateStrategy.type == 'OnDelete' ? desired : 0"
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
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: jobs.batch
spec:
  match: {group: batch, kind: Job}
  mixins: [placement]
  variables:
    prior: object.status
    unfinished: members.filter(m, !isFinished(m.status))
    allFinished: size(members) > 0 && size(unfinished) == 0
    failing: members.filter(m, isFailing(m.status))
    # The API server never lets FailureTarget or SuccessCriteriaMet go, nor has both.
    doomed: prior.isTrue('FailureTarget') || size(failing) > 0 && !prior.isTrue('SuccessCriteriaMet')
    failed: doomed && allFinished
    complete: '!doomed && allFinished && size(failing) == 0 && !members.exists(m, m.stale)'
    finished: failed || complete
    failure: >-
      prior.isTrue('FailureTarget')
        ? prior.condition('FailureTarget')
        : condition('FailureTarget', true, causeOf(failing[0].status).reason, failing.say(causeOf(failing[0].status).message))
    success: members.conditionAll('Complete')
    suspended: >-
      size(unfinished) > 0
        && unfinished.all(m, m.status.isTrue('Suspended') && (!m.stale || prior.isTrue('Suspended')))
    suspension: >-
      suspended ? condition('Suspended', true, 'JobSuspended', unfinished.say('Job suspended'))
        : size(members) == 0 ? prior.condition('Suspended')
        : condition('Suspended', false, 'JobResumed', 'Job resumed').onlyIf(present(prior.condition('Suspended')))
    # A finished Job must have no pods, and none may have more ready pods than active ones.
    active: 'finished ? 0 : members.sum(m, m.status.active)'
    # startTime may not move, and a finished Job must have one.
    startTime: prior.startTime.orElse(members.min(m, m.status.startTime)).orElse(now.onlyIf(finished))
    indexed: object.spec.completionMode == 'Indexed' && object.spec.completions > 0
    failedIndexes: members.map(m, m.status.failedIndexes).uniteRanges()
    completedIndexes: >-
      duplicated
        ? members.map(m, m.status.completedIndexes).intersectRanges()
        : members.map(m, m.status.completedIndexes).uniteRanges()
  functions:
    isFinished(status JobStatus): status.isTrue('Complete') || status.isTrue('Failed')
    isFailing(status JobStatus): status.isTrue('FailureTarget') || status.isTrue('Failed')
    causeOf(status JobStatus): "status.condition(status.isTrue('Failed') ? 'Failed' : 'FailureTarget')"
    # The API server refuses an index that the hub's spec does not have.
    inSpec(indexes string): "[indexes, '0-' + string(object.spec.completions - 1)].intersectRanges().onlyIf(present(indexes))"
  aggregate:
    when: '!isFinished(prior)'
    status:
      active: active
      ready: min(members.sum(m, m.status.ready), active)
      terminating: 'finished ? 0 : members.sum(m, m.status.terminating)'
      succeeded: max(prior.succeeded, sumOrLeast(members.map(m, m.status.succeeded)))
      failed: max(prior.failed, members.sum(m, m.status.failed))
      uncountedTerminatedPods: prior.uncountedTerminatedPods.onlyIf(!finished)
      startTime: startTime
      completionTime: max(startTime, members.max(m, m.status.completionTime)).onlyIf(complete)
      completedIndexes: inSpec(completedIndexes.withoutRanges(failedIndexes)).onlyIf(indexed)
      failedIndexes: inSpec(failedIndexes).onlyIf(indexed && has(object.spec.backoffLimitPerIndex))
      conditions: >-
        [
          suspension,
          failure.onlyIf(doomed),
          failure.with({type: 'Failed'}).onlyIf(failed),
          complete ? success.with({type: 'SuccessCriteriaMet'}) : prior.condition('SuccessCriteriaMet'),
          success.onlyIf(complete)
        ]
  health:
    states:
    - {when: isFailing(object.status), state: Degraded, message: causeOf(object.status).message}
    - {when: object.status.isTrue('Complete'), state: Healthy}
    - {when: object.spec.suspend || object.status.isTrue('Suspended'), state: Suspended, message: "'the Job is suspended'"}
    - {state: Progressing, message: "'the Job has not finished'"}
    healthy: state != 'Degraded'
  dependencies:
  - podDependencies(object.spec.template.spec)
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: cronjobs.batch
spec:
  match: {group: batch, kind: CronJob}
  aggregate:
    status:
      active: members.flatMap(m, m.status.active)
      lastScheduleTime: max(object.status.lastScheduleTime, members.max(m, m.status.lastScheduleTime))
      lastSuccessfulTime: max(object.status.lastSuccessfulTime, members.max(m, m.status.lastSuccessfulTime))
  health:
    states:
    - {when: object.spec.suspend, state: Suspended, message: "'the CronJob is suspended'"}
    - {state: Healthy}
    healthy: true
  dependencies:
  - podDependencies(object.spec.jobTemplate.spec.template.spec)
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: pods
spec:
  match: {kind: Pod}
  variables:
    anyStale: members.exists(m, m.stale)
    reportedPhase: members.map(m, m.status.phase).precedence(['Failed', 'Pending', 'Running', 'Succeeded'], 'Pending')
    phase: "reportedPhase == 'Succeeded' && anyStale && object.status.phase != 'Succeeded' ? 'Running' : reportedPhase"
    only: members.single()
    deciding: "phase == 'Failed' ? members.find(m, m.status.phase == 'Failed') : only"
    containers: members.flatMap(m, m.status.containerStatuses)
    initContainers: members.flatMap(m, m.status.initContainerStatuses)
    # It has no reason, which kubectl would print in place of the phase.
    notReported: "ContainerState{waiting: ContainerStateWaiting{message: 'not every cluster has reported'}}"
    broken: (object.status.initContainerStatuses + object.status.containerStatuses).find(c, isBroken(c.state))
  functions:
    isBroken(state ContainerState): >-
      state.waiting.reason in ['CrashLoopBackOff', 'ErrImagePull', 'ImagePullBackOff', 'ErrImageNeverPull',
        'InvalidImageName', 'CreateContainerConfigError', 'CreateContainerError', 'RunContainerError']
    severity(state ContainerState): >-
      has(state.running) ? 1
        : has(state.terminated) ? (state.terminated.exitCode == 0 ? 0 : 4)
        : isBroken(state) ? 3 : 2
    mayRestart(spec Container, exitCode integer): >-
      spec.restartPolicy.orElse(object.spec.restartPolicy).orElse('Always') in ['Always', 'OnFailure'.onlyIf(exitCode != 0)]
        || spec.restartPolicyRules.exists(rule, (exitCode in rule.exitCodes.values) == (rule.exitCodes.operator == 'In'))
    # The API server keeps a container terminated if it may not restart.
    allowedState(spec Container, prior ContainerState, next ContainerState): >-
      has(prior.terminated) && !has(next.terminated) && !mayRestart(spec, prior.terminated.exitCode) ? prior : next
    fromAll(copies list<ContainerStatus>): size(copies) > 0 && size(copies) >= size(members) && !anyStale
    merged(spec Container, copies list<ContainerStatus>, prior ContainerStatus): >-
      cel.bind(worst, copies.maxBy(c, severity(c.state)), ContainerStatus{
        name: spec.name,
        image: worst.image.orElse(prior.image),
        imageID: worst.imageID,
        containerID: worst.containerID.onlyIf(present(only)),
        ready: fromAll(copies) && copies.all(c, c.ready),
        started: fromAll(copies) && copies.all(c, c.started),
        restartCount: max(prior.restartCount, copies.sum(c, c.restartCount)),
        lastState: worst.lastState,
        state: allowedState(spec, prior.state,
          present(worst) && (fromAll(copies) || severity(worst.state) > 0) ? worst.state : notReported)
      }.onlyIf(present(worst) || present(prior)))
    # Going by the hub's spec leaves injected sidecars out, with which kubectl would print READY 2/1.
    statuses(specs list<Container>, copies list<ContainerStatus>, priors list<ContainerStatus>): >-
      specs.map(spec, merged(spec, copies.filter(c, c.name == spec.name), priors.find(c, c.name == spec.name)))
  aggregate:
    status:
      phase: phase
      reason: deciding.status.reason
      message: deciding.status.message
      startTime: members.min(m, m.status.startTime)
      conditions: members.conditionTypes().map(t, members.conditionAll(t))
      containerStatuses: statuses(object.spec.containers, containers, object.status.containerStatuses)
      initContainerStatuses: statuses(object.spec.initContainers, initContainers, object.status.initContainerStatuses)
      podIP: only.status.podIP
      podIPs: only.status.podIPs
      hostIP: only.status.hostIP
      hostIPs: only.status.hostIPs
  health:
    states:
    - {when: object.status.phase == 'Succeeded', state: Healthy}
    - {when: object.status.phase == 'Running' && object.status.isTrue('Ready'), state: Healthy}
    - {when: object.status.phase == 'Failed', state: Degraded, message: object.status.message.orElse('the Pod has failed')}
    - {when: present(broken), state: Degraded, message: "broken.name + ': ' + [broken.state.waiting.reason, broken.state.waiting.message].filter(text, text != '').join(': ')"}
    - {when: object.status.phase == 'Unknown', state: Unknown, message: "'the node does not report'"}
    - {state: Progressing, message: "'the Pod is not ready'"}
  dependencies:
  - podDependencies(object.spec)
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: services
spec:
  match: {kind: Service}
  mixins: [load-balancer]
  variables:
    needsAddress: object.spec.type == 'LoadBalancer'
  aggregate:
    status:
      # The API server fills in the ipMode that an older member leaves out.
      loadBalancer.ingress: "addresses.map(a, a.ip != '' && !has(a.ipMode) ? a.with({ipMode: 'VIP'}) : a)"
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: ingresses.networking.k8s.io
spec:
  match: {group: networking.k8s.io, kind: Ingress}
  mixins: [load-balancer]
  dependencies:
  - "object.spec.tls.map(tls, Dependency{apiVersion: 'v1', kind: 'Secret', name: tls.secretName})"
---
apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: volume-phase
spec:
  variables:
    # A stale member can keep a volume Bound, but cannot make it so.
    phase: >-
      reportedPhase == 'Bound' && object.status.phase != 'Bound' && members.exists(m, m.stale) ? 'Pending' : reportedPhase
  aggregate:
    status:
      phase: phase
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: persistentvolumes
spec:
  match: {kind: PersistentVolume}
  mixins: [volume-phase]
  variables:
    reportedPhase: members.map(m, m.status.phase).precedence(['Failed', 'Pending', 'Available', 'Bound', 'Released'], 'Pending')
    failure: members.find(m, m.status.phase == 'Failed').status
  aggregate:
    status:
      reason: failure.reason
      message: failure.message
  health:
    states:
    - {when: "object.status.phase in ['Available', 'Bound']", state: Healthy}
    - {when: object.status.phase == 'Failed', state: Degraded, message: object.status.message.orElse('the volume has failed')}
    - {when: object.status.phase == 'Released', state: Progressing, message: "'the volume waits to be reclaimed'"}
    - {state: Progressing, message: "'the volume is not available yet'"}
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: persistentvolumeclaims
spec:
  match: {kind: PersistentVolumeClaim}
  mixins: [volume-phase]
  variables:
    reportedPhase: members.map(m, m.status.phase).precedence(['Lost', 'Pending', 'Bound'], 'Pending')
  aggregate:
    status:
      capacity.storage: members.min(m, m.status.capacity.storage).onlyIf(phase == 'Bound')
      accessModes: members.common(m, m.status.accessModes).onlyIf(phase == 'Bound')
      conditions: "['Resizing', 'FileSystemResizePending', 'ControllerResizeError', 'NodeResizeError'].map(t, members.conditionAny(t))"
  health:
    states:
    - {when: object.status.phase == 'Bound', state: Healthy}
    - {when: object.status.phase == 'Lost', state: Degraded, message: "'the claim has lost its volume'"}
    - {state: Progressing, message: "'the claim is not bound yet'"}
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: poddisruptionbudgets.policy
spec:
  match: {group: policy, kind: PodDisruptionBudget}
  # Without observedGeneration the hub refuses evictions.
  mixins: [generation]
  variables:
    allowed: members.sum(m, m.status.disruptionsAllowed)
  aggregate:
    status:
      expectedPods: members.sum(m, m.status.expectedPods)
      currentHealthy: members.sum(m, m.status.currentHealthy)
      desiredHealthy: members.sum(m, m.status.desiredHealthy)
      disruptionsAllowed: allowed
      disruptedPods: members.prefixKeys(m, m.status.disruptedPods)
      conditions: "[condition('DisruptionAllowed', allowed > 0, allowed > 0 ? 'SufficientPods' : 'InsufficientPods', '')]"
  health:
    states:
    - {when: '!observed', state: Progressing, message: "'the latest spec is not observed yet'"}
    - when: object.status.condition('DisruptionAllowed').reason == 'SyncFailed'
      state: Degraded
      message: object.status.condition('DisruptionAllowed').message
    - when: object.status.currentHealthy < object.status.desiredHealthy
      state: Degraded
      message: string(object.status.currentHealthy) + ' of the ' + string(object.status.desiredHealthy) + ' pods needed are healthy'
    - {state: Healthy}
---
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: horizontalpodautoscalers.autoscaling
spec:
  match: {group: autoscaling, kind: HorizontalPodAutoscaler, versions: [v2]}
  mixins: [generation]
  schema:
    types:
      Sample: {metric: MetricStatus, reading: MetricValueStatus, replicas: integer}
  variables:
    samples: >-
      members.flatMap(m, m.status.currentMetrics.map(metric, metric.type != '',
        Sample{metric: metric, reading: readingOf(metric), replicas: m.status.currentReplicas}))
    metrics: samples.groupBy(s, identity(s.metric)).map(group, withReading(group[0].metric, mean(group)))
    # kubectl pairs metrics with the spec's by position. A member has an entry without a type for one that it cannot read.
    layout: members.map(m, m.status.currentMetrics).find(entries, entries.count(e, e.type != '') == size(metrics) && size(metrics) > 0)
    fault: >-
      object.status.conditions.find(c, c.type in ['AbleToScale', 'ScalingActive'] && c.status == 'False' && c.reason != 'ScalingDisabled')
  functions:
    readingOf(metric MetricStatus): >-
      metric.resource.current.orElse(metric.containerResource.current)
        .orElse(metric.pods.current).orElse(metric.object.current).orElse(metric.external.current)
    identity(metric MetricStatus): >-
      [metric.type, metric.resource.name, metric.containerResource.name, metric.containerResource.container,
        metric.pods.metric, metric.object.metric, metric.object.describedObject, metric.external.metric]
    # A plain value, such as the length of a queue, is one thing that all members look at.
    mean(group list<Sample>): >-
      MetricValueStatus{
        averageUtilization: group.weightedMean(s, s.reading.averageUtilization, s.replicas),
        averageValue: group.weightedMean(s, s.reading.averageValue, s.replicas),
        value: group.max(s, s.reading.value)
      }
    withReading(metric MetricStatus, reading MetricValueStatus): >-
      metric.with({
        resource: metric.resource.with({current: reading}),
        containerResource: metric.containerResource.with({current: reading}),
        pods: metric.pods.with({current: reading}),
        object: metric.object.with({current: reading}),
        external: metric.external.with({current: reading})
      })
  aggregate:
    status:
      currentReplicas: members.sum(m, m.status.currentReplicas)
      desiredReplicas: members.sum(m, m.status.desiredReplicas)
      lastScaleTime: members.max(m, m.status.lastScaleTime)
      currentMetrics: 'present(layout) ? layout.map(e, metrics.find(metric, identity(metric) == identity(e)).orElse(e)) : metrics'
      conditions: "[members.conditionAll('AbleToScale'), members.conditionAll('ScalingActive'), members.conditionAny('ScalingLimited')]"
  health:
    states:
    - {when: present(fault), state: Degraded, message: fault.message}
    - {when: object.status.isFalse('ScalingActive'), state: Suspended, message: object.status.condition('ScalingActive').message}
    - {when: object.status.isTrue('AbleToScale'), state: Healthy}
    - {state: Progressing, message: "'the autoscaler has not run yet'"}
    healthy: state != 'Degraded'
