apiVersion: batch/v1
kind: Job
metadata: {generateName: work-, namespace: default}
spec:
  completions: 5
  parallelism: 5
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers: [{name: work, image: "example.com/work:1.0"}]
