//go:build e2e

package lifecycle_test

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

type deployment struct{ dice }

func newDeployment(d dice) model { return deployment{d} }

func (d deployment) manifest() string {
	return `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "app:1"}]}}}}`
}

func (d deployment) edit() string {
	return fmt.Sprintf("{replicas: %d, paused: %t}", d.upTo(4), d.chance(0.2))
}

func (d deployment) status(_ float64, now metav1.Time) any {
	status := appsv1.DeploymentStatus{
		ObservedGeneration: pick[int64](d.dice, memberGeneration, memberGeneration, memberGeneration-1),
		Replicas:           d.upTo(5),
		CollisionCount:     pick(d.dice, nil, new(d.upTo(3))),
	}
	status.UpdatedReplicas, status.ReadyReplicas = d.upTo(status.Replicas), d.upTo(status.Replicas)
	status.AvailableReplicas = d.upTo(status.ReadyReplicas)
	status.UnavailableReplicas = status.Replicas - status.AvailableReplicas
	type condition = appsv1.DeploymentCondition
	for _, choices := range [][]condition{
		{
			{Type: "Available", Status: "True", Reason: "MinimumReplicasAvailable"},
			{Type: "Available", Status: "False", Reason: "MinimumReplicasUnavailable"},
		},
		{
			{Type: "Progressing", Status: "True", Reason: "NewReplicaSetAvailable"},
			{Type: "Progressing", Status: "True", Reason: "ReplicaSetUpdated"},
			{Type: "Progressing", Status: "False", Reason: "ProgressDeadlineExceeded"},
			{Type: "Progressing", Status: "Unknown", Reason: "DeploymentPaused"},
		},
		{{Type: "ReplicaFailure", Status: "True", Reason: "FailedCreate", Message: "exceeded quota"}},
	} {
		if c := pick(d.dice, choices...); d.chance(0.7) {
			c.LastUpdateTime, c.LastTransitionTime = now, now
			status.Conditions = append(status.Conditions, c)
		}
	}
	return status
}
