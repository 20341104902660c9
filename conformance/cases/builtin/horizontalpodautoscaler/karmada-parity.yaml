# Generated inputs; `want` is what Karmada (2026-08) returned, on the fields where the two must agree.
---
name: horizontalpodautoscaler-1
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    maxReplicas: 20
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
members:
- clusterName: eu-2
  applied: true
  status: {currentReplicas: 4, desiredReplicas: 6}
- clusterName: eu-1
  applied: true
  status: {currentReplicas: 8, desiredReplicas: 5}
- clusterName: us-1
  applied: true
  status: {currentReplicas: 7, desiredReplicas: 7}
want: {currentReplicas: 19, desiredReplicas: 18}
---
name: horizontalpodautoscaler-2
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    maxReplicas: 20
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
members:
- clusterName: edge-2
  applied: true
  status: {currentReplicas: 8, desiredReplicas: 7}
- clusterName: east
  applied: true
  status: {currentReplicas: 8, desiredReplicas: 9}
want: {currentReplicas: 16, desiredReplicas: 16}
---
name: horizontalpodautoscaler-3
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    maxReplicas: 20
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
members:
- {clusterName: ap-1, applied: true}
- clusterName: edge-2
  applied: true
  status: {currentReplicas: 4, desiredReplicas: 7}
- clusterName: east
  applied: true
  status: {currentReplicas: 5, desiredReplicas: 2}
want: {currentReplicas: 9, desiredReplicas: 9}
---
name: horizontalpodautoscaler-4
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    maxReplicas: 20
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
members:
- clusterName: edge-2
  applied: true
  status: {currentReplicas: 8, desiredReplicas: 8}
- clusterName: north
  applied: true
  status: {currentReplicas: 2, desiredReplicas: 1}
- clusterName: ap-1
  applied: true
  status: {currentReplicas: 1, desiredReplicas: 3}
- {clusterName: eu-2, applied: true}
- clusterName: us-1
  applied: true
  status: {currentReplicas: 3, desiredReplicas: 1}
- clusterName: eu-1
  applied: true
  status: {currentReplicas: 2, desiredReplicas: 8}
want: {currentReplicas: 16, desiredReplicas: 21}
---
name: horizontalpodautoscaler-5
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    maxReplicas: 20
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
members:
- clusterName: east
  applied: true
  status: {currentReplicas: 3, desiredReplicas: 4}
- clusterName: west
  applied: true
  status: {currentReplicas: 1, desiredReplicas: 1}
- clusterName: ap-1
  applied: true
  status: {currentReplicas: 6, desiredReplicas: 7}
want: {currentReplicas: 10, desiredReplicas: 12}
---
name: horizontalpodautoscaler-6
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    maxReplicas: 20
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
members:
- clusterName: west
  applied: true
  status: {currentReplicas: 4, desiredReplicas: 5}
- {clusterName: edge-1, applied: false}
want: {currentReplicas: 4, desiredReplicas: 5}
---
name: horizontalpodautoscaler-7
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    maxReplicas: 20
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
members:
- clusterName: north
  applied: true
  status: {currentReplicas: 6, desiredReplicas: 9}
- clusterName: edge-2
  applied: true
  status: {currentReplicas: 8, desiredReplicas: 9}
- clusterName: east
  applied: true
  status: {currentReplicas: 4, desiredReplicas: 9}
want: {currentReplicas: 18, desiredReplicas: 27}
---
name: horizontalpodautoscaler-8
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    maxReplicas: 20
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
members:
- clusterName: eu-1
  applied: true
  status: {currentReplicas: 7, desiredReplicas: 7}
- clusterName: us-1
  applied: true
  status: {currentReplicas: 4, desiredReplicas: 2}
- clusterName: edge-2
  applied: true
  status: {currentReplicas: 8, desiredReplicas: 6}
- clusterName: ap-1
  applied: true
  status: {currentReplicas: 2, desiredReplicas: 4}
- clusterName: north
  applied: true
  status: {currentReplicas: 5, desiredReplicas: 4}
- clusterName: west
  applied: true
  status: {currentReplicas: 8, desiredReplicas: 3}
want: {currentReplicas: 34, desiredReplicas: 26}
