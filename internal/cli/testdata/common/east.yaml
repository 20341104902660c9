apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
  namespace: ops
  generation: 7
  annotations: {resourcetemplate.karmada.io/generation: "3"}
status:
  observedGeneration: 7
  desiredNumberScheduled: 2
  updatedNumberScheduled: 2
  numberReady: 2
  numberAvailable: 2
