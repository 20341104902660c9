apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata:
  name: gateways.gateway.networking.k8s.io
spec:
  match: {group: gateway.networking.k8s.io, kind: Gateway}
  mixins: [gateway-api]
  schema:
    types:
      Listener: {name: string!, attachedRoutes: integer!, supportedKinds: list<any>, conditions: list<Condition>!}
      Validation: {validation: {caCertificateRefs: list<Reference>}}
    spec:
      listeners: [{tls: {certificateRefs: list<Reference>}}]
      tls:
        backend: {clientCertificateRef: Reference}
        frontend: {default: Validation, perPort: [{tls: Validation}]}
    status:
      addresses: [{type: string, value: string!}]
      attachedListenerSets: integer
      listeners: list<Listener>
      conditions: list<Condition>
  variables:
    allConditions: object.status.conditions + object.status.listeners.flatMap(l, l.conditions)
    merged: "members.conditionTypes().map(t, isAlarm(t) ? members.conditionAny(t) : members.conditionAll(t))"
    frontend: object.spec.tls.frontend
  functions:
    conditionsOf(status Status, listener string): status.listeners.find(l, l.name == listener).conditions
    listener(name string, copies list<Listener>): >-
      Listener{
        name: name,
        attachedRoutes: copies.sum(l, l.attachedRoutes),
        supportedKinds: copies.common(l, l.supportedKinds),
        conditions: limited(members.conditionTypes(m, conditionsOf(m.status, name)).map(t, isAlarm(t)
            ? members.conditionAny(m, conditionsOf(m.status, name), t)
            : members.conditionAll(m, conditionsOf(m.status, name), t))
          ).stamped(conditionsOf(object.status, name))
      }
  aggregate:
    status:
      addresses: members.flatMap(m, m.status.addresses).distinct().take(16)
      attachedListenerSets: members.sum(m, m.status.attachedListenerSets)
      listeners: >-
        members.flatMap(m, m.status.listeners).groupBy(l, l.name)
          .sortBy(copies, !copies.exists(l, l.conditions.exists(c, isFault(c)))).take(64)
          .map(copies, listener(copies[0].name, copies))
      # The API server puts these two back into a status that has no conditions.
      conditions: >-
        limited(size(merged) > 0 ? merged : ['Accepted', 'Programmed'].map(t, condition(t, 'Unknown', 'Pending', 'Waiting for controller')))
  dependencies:
  - object.spec.listeners.flatMap(l, l.tls.certificateRefs).map(ref, core(ref, 'Secret'))
  - core(object.spec.tls.backend.clientCertificateRef, 'Secret')
  - ([frontend.default] + frontend.perPort.map(p, p.tls)).flatMap(tls, tls.validation.caCertificateRefs).map(ref, core(ref, 'ConfigMap'))
