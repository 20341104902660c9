//go:build e2e

package lifecycle_test

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

type pod struct {
	dice
	initContainers []string
}

func newPod(d dice) model {
	return pod{d, pick(d, nil, []string{"setup"}, []string{"setup", "sidecar"})}
}

func (p pod) manifest() string {
	var initContainers string
	for _, name := range p.initContainers {
		policy := map[string]string{"setup": "null", "sidecar": "Always"}[name]
		initContainers += fmt.Sprintf(`{name: %s, image: "app:1", restartPolicy: %s},`, name, policy)
	}
	return fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: app}, spec: {restartPolicy: %s, initContainers: [%s],
  containers: [{name: app, image: "app:1"}, {name: logs, image: "logs:1"}]}}`, pick(p.dice, "Always", "OnFailure", "Never"), initContainers)
}

func (p pod) edit() string {
	return fmt.Sprintf(`{containers: [{name: app, image: "app:%d"}, {name: logs, image: "logs:1"}]}`, p.IntN(100))
}

func (p pod) status(age float64, now metav1.Time) any {
	status := corev1.PodStatus{
		Phase:              pick(p.dice, corev1.PodPending, corev1.PodRunning, corev1.PodRunning, corev1.PodUnknown),
		QOSClass:           pick(p.dice, corev1.PodQOSBestEffort, corev1.PodQOSBurstable),
		ObservedGeneration: pick[int64](p.dice, 0, memberGeneration),
	}
	if p.chance(0.1) {
		status.Phase, status.NominatedNodeName = corev1.PodPending, "node-1"
		return status
	}
	if p.chance(age / 2) {
		status.Phase = pick(p.dice, corev1.PodSucceeded, corev1.PodFailed)
	}
	status.StartTime = &now
	p.drawAddresses(&status)
	for _, name := range []corev1.PodConditionType{"PodScheduled", "Initialized", "ContainersReady", "Ready", "DisruptionTarget", "example.com/gate"} {
		if p.chance(0.8) {
			holds := pick(p.dice, corev1.ConditionTrue, corev1.ConditionFalse)
			status.Conditions = append(status.Conditions, corev1.PodCondition{Type: name, Status: holds, LastTransitionTime: now})
		}
	}
	status.InitContainerStatuses = p.containers(age, now, p.initContainers...)
	status.ContainerStatuses = p.containers(age, now, "app", "logs")
	// A member's admission webhooks and its users add containers that the hub knows nothing of.
	if p.chance(0.2) {
		status.InitContainerStatuses = append(status.InitContainerStatuses, p.containers(age, now, "proxy-init")...)
		status.ContainerStatuses = append(status.ContainerStatuses, p.containers(age, now, "proxy")...)
		status.EphemeralContainerStatuses = p.containers(age, now, "debugger")
		status.ResourceClaimStatuses = []corev1.PodResourceClaimStatus{{Name: "gpu", ResourceClaimName: new("app-gpu")}}
	}
	return status
}

func (p pod) drawAddresses(status *corev1.PodStatus) {
	status.PodIP, status.HostIP = fmt.Sprint("10.1.0.", 1+p.IntN(9)), fmt.Sprint("192.0.2.", 1+p.IntN(9))
	status.PodIPs = pick(p.dice, []corev1.PodIP{{IP: status.PodIP}}, []corev1.PodIP{{IP: status.PodIP}, {IP: "2001:db8::1"}})
	status.HostIPs = pick(p.dice, nil, []corev1.HostIP{{IP: status.HostIP}})
}

func (p pod) containers(age float64, now metav1.Time, names ...string) []corev1.ContainerStatus {
	statuses := make([]corev1.ContainerStatus, len(names))
	for i, name := range names {
		status := corev1.ContainerStatus{Name: name, Image: "app:1", RestartCount: p.upTo(3), Started: new(false)}
		ended := &corev1.ContainerStateTerminated{ExitCode: pick[int32](p.dice, 0, 0, 1, 137), FinishedAt: now}
		switch {
		case p.chance(age):
			status.State.Terminated = ended
		case p.chance(0.5):
			status.State.Running, status.Started, status.Ready = &corev1.ContainerStateRunning{StartedAt: now}, new(true), p.chance(0.7)
			status.AllocatedResources = corev1.ResourceList{"cpu": resource.MustParse("500m")}
			status.Resources = &corev1.ResourceRequirements{Requests: status.AllocatedResources}
		default:
			status.State.Waiting = &corev1.ContainerStateWaiting{Reason: pick(p.dice, "ContainerCreating", "CrashLoopBackOff", "ErrImagePull")}
			status.LastTerminationState.Terminated = pick(p.dice, nil, ended)
		}
		statuses[i] = status
	}
	return statuses
}
