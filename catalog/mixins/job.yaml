# For anything that runs to an end. A rule gives isFinished, and `ended` if the hub's job cannot run again.
apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: job
spec:
  variables:
    prior: object.status
    allFinished: size(members) > 0 && members.all(m, isFinished(m.status) && !m.stale)
    ended: false
  aggregate:
    rest: agreed
    # The outcome stays when the members' copies are cleaned up.
    when: '!ended && (!isFinished(prior) || members.exists(m, m.reported))'
