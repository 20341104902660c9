# Model-labelled.
---
name: persistentvolume-reflect-keeps-a-failures-message
operation: reflect
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: data, generation: 5, annotations: {resourcetemplate.karmada.io/generation: '2'}}
  status: {phase: Failed, message: the recycler failed}
want: {phase: Failed, message: the recycler failed}
