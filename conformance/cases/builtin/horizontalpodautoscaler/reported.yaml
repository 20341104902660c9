# Faults that users of multi-cluster and GitOps tools have reported, and their neighbours. Model-labelled.
---
name: hpa-sums-replicas
description: An autoscaler's hub replica counts are the sums over its members.
operation: aggregate
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: cart, generation: 1, namespace: shop}
  spec:
    minReplicas: 1
    maxReplicas: 9
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: cart}
members:
- clusterName: east
  applied: true
  status: {currentReplicas: 2, desiredReplicas: 3}
- clusterName: west
  applied: true
  status: {currentReplicas: 1, desiredReplicas: 1}
want: {currentReplicas: 3, desiredReplicas: 4}
