apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2026-12-25T19:01:19Z"
  generation: 2
  name: web
  namespace: default
  resourceVersion: "200"
  uid: 62ae0bc6-d5eb-45e5-85a4-dd5c742d6283
spec:
  progressDeadlineSeconds: 10
  replicas: 5
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - envFrom:
        - configMapRef:
            name: web-settings
        image: example.com/web:1.1
        imagePullPolicy: IfNotPresent
        name: web
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
