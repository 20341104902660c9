# What the hub controller may do in a member cluster, as the service account statusfold-member.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: statusfold-system
resources:
- rbac.yaml
- rbac-dependencies.yaml
labels:
- pairs:
    app.kubernetes.io/name: statusfold
    app.kubernetes.io/component: member
