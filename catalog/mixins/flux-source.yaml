# A source shows an artifact when all members have fetched the same one.
apiVersion: statusfold.io/v1alpha1
kind: StatusMixin
metadata:
  name: flux-source
spec:
  mixins: [flux]
  schema:
    status: {artifact: any}
  variables:
    # Each member stamps the same artifact with its own time.
    sameArtifact: members.all(m, !m.stale && has(m.status.artifact)) && present(members.agreed(m, [m.status.artifact.revision, m.status.artifact.digest]))
  aggregate:
    status:
      artifact: >-
        members.maxBy(m, m.status.artifact.lastUpdateTime).status.artifact.onlyIf(sameArtifact)
