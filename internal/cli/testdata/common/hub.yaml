apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: ops, generation: 3}
spec:
  template:
    spec:
      serviceAccountName: agent
status: {observedGeneration: 2}
