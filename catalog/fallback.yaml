# The rule for every kind that has no other. It knows only Kubernetes' conventions, and checks each type as it goes.
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: fallback
spec:
  match: {kind: "*"}
  mixins: [conditions, placement]
  schema: {spec: any, status: any}
  variables:
    status: 'type(object.status) == map ? object.status : {}'
    spec: 'type(object.spec) == map ? object.spec : {}'
    sampleGeneration: members.map(m, m.status.observedGeneration).find(g, present(g)).orElse(status.observedGeneration)

    # Routes and policies of Gateway API have their conditions under each parent.
    conditions: ([status] + items(status.parents) + items(status.ancestors)).flatMap(holder, items(holder.conditions)).filter(c, isCondition(c))
    verdicts: conditions.filter(c, namesVerdict(c.type))
    doubt: verdicts.find(c, !holds(c))
    work: conditions.find(c, namesWork(c.type) && holds(c) && !isRolledOut(text(c.reason)))
    fault: >-
      conditions.find(c, isStuck(text(c.reason)) || (namesFault(c.type)
        ? holds(c) && !c.type.endsWith('Warning')
        : !holds(c) && text(c.reason).matches('Fail|Error|Invalid|Denied')))
    # The words with which a status sums itself up: in phase or state, or one level down, as in health.status.
    words: >-
      dyn(status).filter(name, name.matches('^(phase|state|status|health)$|[a-z](Phase|State|Status)$')).map(name, status[name])
        .flatMap(field, type(field) == map ? [field.phase, field.state, field.status] : [field])
        .map(word, text(word)).filter(word, word != '')
    flags: "[status.ready, status.healthy]"
    desired: whole(spec.replicas).orElse(whole(status.replicas))
    # A count of 0 is often left out, so one that is absent says nothing.
    short: >-
      [status.readyReplicas, status.availableReplicas, status.updatedReplicas].exists(n, type(n) == int && n < desired)
        || whole(status.unavailableReplicas) > 0
  functions:
    text(field any): "type(field) == string ? string(field) : ''"
    whole(field any): int(field).onlyIf(type(field) == int)
    items(field any): 'type(field) == list ? field.filter(item, type(item) == map) : []'
    holds(c any): c.status in [true, 'True', 'true']
    isCondition(c any): >-
      type(c) == map && text(c.type) != '' && present(c.status) && [c.reason, c.message].all(part, !present(part) || type(part) == string)
    isBehind(observed any): >-
      (text(observed).matches('^[0-9]{1,9}$') ? int(observed) : whole(observed).orElse(object.metadata.generation)) < object.metadata.generation
    # The types that say whether an object, or a part that it needs, is well.
    namesVerdict(name string): >-
      name.matches('(Ready|Available|Healthy|Valid|Synced|Synchronized|Succeeded|Successful|Reconciled|Installed|Established|Accepted|Programmed|Admitted|ResolvedRefs)$|^Completed?$')
        && !namesFault(name)
    isFailure(word any): text(word).lowerAscii().matches('fail|error|degrad|unhealthy|invalid|denied|reject|crash|lost|abort|^red$')
    likeSample(generation integer): 'type(sampleGeneration) == string ? dyn(string(generation)) : dyn(generation)'
    # A stale member agrees only with what the hub says already.
    unanimous(name string): >-
      cel.bind(field, members.agreed(m, m.status[name]), field.onlyIf(field == status[name] || !members.exists(m, m.stale)))
    # Bad news takes no agreement, or the hub would look well without it.
    worst(name string): members.map(m, m.status[name]).find(field, field == false || isFailure(field)).orElse(unanimous(name))
    # What breaks a convention is kept if all members agree on it.
    total(name string, most boolean): >-
      cel.bind(counts, members.map(m, m.status[name]),
        !counts.all(n, !present(n) || type(n) == int) ? unanimous(name)
          : dyn(most ? sumOrMost(counts.map(n, whole(n))) : sumOrLeast(counts.map(n, whole(n)))))
  aggregate:
    status:
      observedGeneration: >-
        !present(sampleGeneration) ? absent()
          : members.all(m, m.current) ? likeSample(object.metadata.generation) : status.observedGeneration.orElse(likeSample(0))
      conditions: >-
        members.all(m, !has(m.status.conditions) || type(m.status.conditions) == list && m.status.conditions.all(c, isCondition(c)))
          ? dyn(mergedConditions)
          : unanimous('conditions')
      phase: worst('phase')
      state: worst('state')
      ready: worst('ready')
      healthy: worst('healthy')
      replicas: total('replicas', true)
      desiredReplicas: total('desiredReplicas', true)
      unavailableReplicas: total('unavailableReplicas', true)
      currentReplicas: total('currentReplicas', false)
      updatedReplicas: total('updatedReplicas', false)
      readyReplicas: total('readyReplicas', false)
      availableReplicas: total('availableReplicas', false)
  health:
    states:
    - {when: has(object.metadata.deletionTimestamp), state: Progressing, message: "'the object is being deleted'"}
    - when: spec.suspend == true || spec.paused == true || conditions.exists(c, namesPause(c.type) && holds(c))
      state: Suspended
      message: "'the object is suspended'"
    - when: ([status] + verdicts).exists(holder, isBehind(holder.observedGeneration))
      state: Progressing
      message: "'the latest spec is not observed yet'"
    - {when: present(fault), state: Degraded, message: fault.message.orElse(fault.type)}
    - when: words.exists(word, isFailure(word))
      state: Degraded
      message: words.join(', ')
    - when: words.exists(word, word.lowerAscii() in ['paused', 'suspended', 'stopped', 'hibernated'])
      state: Suspended
      message: words.join(', ')
    - {when: present(work), state: Progressing, message: work.message.orElse(work.type)}
    - {when: present(doubt), state: Progressing, message: doubt.message.orElse(doubt.type + ' is not True')}
    - {when: short, state: Progressing, message: "'some replicas are not ready'"}
    - {when: false in flags, state: Progressing, message: "'the object is not ready'"}
    - when: words.exists(word, word.matches('(?i)progress|^not|^yellow$') || word.matches('ing($|[^a-z])|ING($|_)') && !word.matches('(?i)running$'))
      state: Progressing
      message: words.join(', ')
    - {when: size(verdicts) > 0 || true in flags, state: Healthy}
    - when: >-
        words.exists(word, word.lowerAscii() in ['ready', 'healthy', 'running', 'active', 'available', 'online', 'ok', 'green', 'bound',
          'succeeded', 'successful', 'success', 'complete', 'completed', 'established', 'deployed', 'installed', 'provisioned', 'synced'])
      state: Healthy
    - {when: desired > 0 && whole(status.readyReplicas) >= desired, state: Healthy}
    - {state: Unknown, message: "'the status has no condition or phase that tells'"}
    healthy: state in ['Healthy', 'Unknown', 'Suspended']
