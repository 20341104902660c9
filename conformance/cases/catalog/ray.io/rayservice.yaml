# Model-labelled.
---
name: rayservice-life-cycle
object:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    rayClusterConfig:
      headGroupSpec:
        rayStartParams: {}
        template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
steps:
- name: one is silent
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      serviceStatus: Running
      activeServiceStatus: {applicationStatuses: {cart: {status: RUNNING}}}
      numServeEndpoints: 2
      conditions:
      - {type: Ready, status: 'True', reason: Serving}
  - {clusterName: west, applied: true}
  want: {serviceStatus: null}
- name: an application ails in one
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      serviceStatus: Running
      activeServiceStatus: {applicationStatuses: {cart: {status: RUNNING}}}
      numServeEndpoints: 2
      conditions:
      - {type: Ready, status: 'True', reason: Serving}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      serviceStatus: Running
      activeServiceStatus: {applicationStatuses: {cart: {status: UNHEALTHY}}}
      numServeEndpoints: 2
      conditions:
      - {type: Ready, status: 'True', reason: Serving}
  want:
    serviceStatus: Running
    activeServiceStatus: {applicationStatuses: {cart: {status: UNHEALTHY}}}
    numServeEndpoints: 4
---
name: rayservice-dependencies
operation: dependencies
object:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    rayClusterConfig:
      headGroupSpec:
        rayStartParams: {}
        template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
want:
- {kind: ConfigMap, name: settings}
---
name: rayservice-serving
operation: health
object:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: shop, namespace: retail, generation: 2}
  status:
    serviceStatus: Running
    activeServiceStatus: {applicationStatuses: {cart: {status: RUNNING}}}
    numServeEndpoints: 2
    conditions:
    - {type: Ready, status: 'True', reason: Serving}
want: {state: Healthy, healthy: true}
---
name: rayservice-new
operation: health
object: {apiVersion: ray.io/v1, kind: RayService, metadata: {name: shop, namespace: retail, generation: 2}}
want: {state: Progressing, healthy: false}
---
name: rayservice-v1alpha1-life-cycle
object:
  apiVersion: ray.io/v1alpha1
  kind: RayService
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    rayClusterConfig:
      headGroupSpec:
        rayStartParams: {}
        template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
steps:
- name: one is silent
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      serviceStatus: Running
      activeServiceStatus: {applicationStatuses: {cart: {status: RUNNING}}}
  - {clusterName: west, applied: true}
  want: {serviceStatus: null}
- name: an application ails in one
  members:
  - clusterName: east
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      serviceStatus: Running
      activeServiceStatus: {applicationStatuses: {cart: {status: RUNNING}}}
  - clusterName: west
    applied: true
    status:
      generation: 7
      resourceTemplateGeneration: 2
      observedGeneration: 7
      serviceStatus: Running
      activeServiceStatus: {applicationStatuses: {cart: {status: UNHEALTHY}}}
  want: {serviceStatus: Running, activeServiceStatus: {applicationStatuses: {cart: {status: UNHEALTHY}}}}
---
name: rayservice-v1alpha1-dependencies
operation: dependencies
object:
  apiVersion: ray.io/v1alpha1
  kind: RayService
  metadata: {name: shop, namespace: retail, generation: 2}
  spec:
    rayClusterConfig:
      headGroupSpec:
        rayStartParams: {}
        template: {spec: {containers: [{name: main, image: main, envFrom: [{configMapRef: {name: settings}}]}]}}
want:
- {kind: ConfigMap, name: settings}
---
name: rayservice-v1alpha1-serving
operation: health
object:
  apiVersion: ray.io/v1alpha1
  kind: RayService
  metadata: {name: shop, namespace: retail, generation: 2}
  status: {serviceStatus: Running, activeServiceStatus: {applicationStatuses: {cart: {status: RUNNING}}}}
want: {state: Healthy, healthy: true}
---
name: rayservice-v1alpha1-new
operation: health
object: {apiVersion: ray.io/v1alpha1, kind: RayService, metadata: {name: shop, namespace: retail, generation: 2}}
want: {state: Progressing, healthy: false}
