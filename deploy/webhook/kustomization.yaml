# The Karmada webhook. It needs a TLS Secret named statusfold-webhook-tls: see docs/karmada.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: statusfold-system
resources:
- namespace.yaml
- rbac.yaml
- deployment.yaml
- service.yaml
- disruption-budget.yaml
labels:
- includeSelectors: true
  pairs:
    app.kubernetes.io/name: statusfold
    app.kubernetes.io/component: webhook
# Build the Dockerfile, push the image, and name it here or in an overlay.
images:
- name: statusfold
  newName: statusfold
  newTag: dev
