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
    anyStale: members.exists(m, m.stale)
    sampleGeneration: members.map(m, m.status.observedGeneration).find(g, present(g)).orElse(status.observedGeneration)
    conditions: 'areConditions(status.conditions) ? status.conditions.orElse([]) : []'
    # The words with which a status sums itself up, each also one level down, as in health.status.
    words: >-
      ['phase', 'state', 'status', 'health'].map(name, status[name])
        .flatMap(field, type(field) == map ? [field.phase, field.state, field.status] : [field])
        .map(word, text(word).lowerAscii()).filter(word, word != '')
    verdicts: conditions.filter(c, namesVerdict(c.type))
    outdated: ([status] + verdicts).exists(holder, isBehind(holder.observedGeneration))
    fault: >-
      conditions.find(c, namesFault(c.type) && holds(c) || isStuck(text(c.reason))
        || !holds(c) && !namesFault(c.type) && text(c.reason).matches('Fail|Error|Invalid|Denied'))
    work: conditions.find(c, namesWork(c.type) && holds(c) && !isRolledOut(text(c.reason)))
    doubt: verdicts.find(c, !holds(c))
    desired: whole(spec.replicas).orElse(whole(status.replicas))
    # A count of 0 is often left out, so one that is absent says nothing.
    short: >-
      [status.readyReplicas, status.availableReplicas, status.updatedReplicas].exists(n, type(n) == int && n < desired)
        || whole(status.unavailableReplicas) > 0
  functions:
    text(field any): "type(field) == string ? string(field) : ''"
    whole(field any): int(field).onlyIf(type(field) == int)
    holds(c any): c.status in [true, 'True', 'true']
    isBehind(observed any): >-
      (text(observed).matches('^[0-9]{1,9}$') ? int(observed) : whole(observed).orElse(object.metadata.generation)) < object.metadata.generation
    areConditions(field any): >-
      !present(field) || type(field) == list && field.all(c, type(c) == map && text(c.type) != '' && present(c.status)
        && [c.reason, c.message].all(part, !present(part) || type(part) == string))
    # The types that speak for a whole object, or for a part that it needs.
    namesVerdict(name string): >-
      name.matches('(Ready|Available|Healthy|Synced|Succeeded|Successful|Reconciled|Established|Accepted|Programmed|Admitted)$|^Completed?$') && !namesFault(name)
    namesSummary(name string): name.matches('^(Ready|Available|Healthy|Succeeded|Complete|Completed|Established|Accepted|Programmed|Reconciled|Synced)$')
    # What breaks a convention is kept if all members agree on it.
    total(name string, most boolean): >-
      cel.bind(counts, members.map(m, m.status[name]),
        !counts.all(n, !present(n) || type(n) == int) ? counts.agreed()
          : dyn(most ? sumOrMost(counts.map(n, whole(n))) : sumOrLeast(counts.map(n, whole(n)))))
  aggregate:
    status:
      observedGeneration: >-
        !members.all(m, m.current) || !present(sampleGeneration) ? status.observedGeneration
          : type(sampleGeneration) == string ? dyn(string(object.metadata.generation)) : dyn(object.metadata.generation)
      conditions: >-
        members.all(m, areConditions(m.status.conditions)) ? dyn(mergedConditions)
          : members.agreed(m, m.status.conditions).onlyIf(!anyStale)
      replicas: total('replicas', true)
      unavailableReplicas: total('unavailableReplicas', true)
      desiredReplicas: total('desiredReplicas', true)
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
    - {when: outdated, state: Progressing, message: "'the latest spec is not observed yet'"}
    - {when: present(fault), state: Degraded, message: fault.message.orElse(fault.type)}
    - when: words.exists(word, word.matches('fail|error|degrad|unhealthy|invalid|denied|reject|crash|lost|abort|^red$'))
      state: Degraded
      message: words.join(', ')
    - {when: "words.exists(word, word.matches('^(paused|suspended|stopped|hibernated)$'))", state: Suspended, message: "words.join(', ')"}
    - {when: present(work), state: Progressing, message: work.message.orElse(work.type)}
    - {when: present(doubt), state: Progressing, message: doubt.message.orElse(doubt.type + ' is not True')}
    - {when: short, state: Progressing, message: "'some replicas are not ready'"}
    - when: status.ready == false || words.exists(word, word.matches('ing$|progress|^not|^yellow$') && word != 'running')
      state: Progressing
      message: "size(words) > 0 ? words.join(', ') : 'not ready'"
    - {when: "verdicts.exists(c, namesSummary(c.type)) || status.ready == true", state: Healthy}
    - when: >-
        words.exists(word, word.matches('^(ready|healthy|running|active|available|succeeded|successful|success|completed?|bound|established|deployed|synced|ok|online|green)$'))
      state: Healthy
    - {when: desired > 0 && whole(status.readyReplicas) >= desired, state: Healthy}
    - {state: Unknown, message: "'the status has no condition or phase that tells'"}
    healthy: state in ['Healthy', 'Unknown', 'Suspended']
