apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
  namespace: ops
  generation: 7
  annotations: {resourcetemplate.karmada.io/generation: "2"}
status:
  observedGeneration: 7
  desiredNumberScheduled: 5
  updatedNumberScheduled: 5
  numberReady: 5
  numberAvailable: 5
