package bench

import (
	"encoding/json"
	"reflect"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/statusfold/statusfold"
)

// A baseline is aggregation written the usual way. It does less than the rules do: it merges no conditions, and
// knows neither placements nor stale members.
type baseline func(hub *unstructured.Unstructured, members []statusfold.Member) (*unstructured.Unstructured, error)

func baselines() map[string]baseline {
	return map[string]baseline{
		"DaemonSet":           usualWay(foldDaemonSet),
		"Deployment":          usualWay(foldDeployment),
		"Job":                 usualWay(foldJob),
		"Pod":                 usualWay(foldPod),
		"PodDisruptionBudget": usualWay(foldBudget),
	}
}

// usualWay converts the hub object to its Go type, lets fold change it, and converts it back if it did.
func usualWay[T any](fold func(hub *T, members []statusfold.Member) (changed bool, err error)) baseline {
	return func(object *unstructured.Unstructured, members []statusfold.Member) (*unstructured.Unstructured, error) {
		hub := new(T)
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, hub); err != nil {
			return nil, err
		}
		if changed, err := fold(hub, members); err != nil || !changed {
			return object, err
		}
		content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(hub)
		return &unstructured.Unstructured{Object: content}, err
	}
}

func each[S any](members []statusfold.Member, visit func(cluster string, status *S)) error {
	for _, member := range members {
		status := new(S)
		if err := json.Unmarshal(member.Status, status); err != nil {
			return err
		}
		visit(member.ClusterName, status)
	}
	return nil
}

func replace[S any](prior *S, status S) (changed bool) {
	if reflect.DeepEqual(*prior, status) {
		return false
	}
	*prior = status
	return true
}

type stamps struct {
	Generation         int64 `json:"generation"`
	TemplateGeneration int64 `json:"resourceTemplateGeneration"`
}

func (s stamps) current(observed, hub int64) bool {
	return observed >= s.Generation && s.TemplateGeneration >= hub
}

func foldDaemonSet(hub *appsv1.DaemonSet, members []statusfold.Member) (bool, error) {
	type reflected struct {
		appsv1.DaemonSetStatus
		stamps
	}
	sum := appsv1.DaemonSetStatus{ObservedGeneration: hub.Generation}
	err := each(members, func(_ string, m *reflected) {
		sum.DesiredNumberScheduled += m.DesiredNumberScheduled
		sum.CurrentNumberScheduled += m.CurrentNumberScheduled
		sum.UpdatedNumberScheduled += m.UpdatedNumberScheduled
		sum.NumberMisscheduled += m.NumberMisscheduled
		sum.NumberReady += m.NumberReady
		sum.NumberAvailable += m.NumberAvailable
		sum.NumberUnavailable += m.NumberUnavailable
		if !m.current(m.ObservedGeneration, hub.Generation) {
			sum.ObservedGeneration = hub.Status.ObservedGeneration
		}
	})
	return replace(&hub.Status, sum), err
}

func foldDeployment(hub *appsv1.Deployment, members []statusfold.Member) (bool, error) {
	type reflected struct {
		appsv1.DeploymentStatus
		stamps
	}
	sum := appsv1.DeploymentStatus{ObservedGeneration: hub.Generation, Conditions: hub.Status.Conditions}
	err := each(members, func(_ string, m *reflected) {
		sum.Replicas += m.Replicas
		sum.UpdatedReplicas += m.UpdatedReplicas
		sum.ReadyReplicas += m.ReadyReplicas
		sum.AvailableReplicas += m.AvailableReplicas
		sum.UnavailableReplicas += m.UnavailableReplicas
		if !m.current(m.ObservedGeneration, hub.Generation) {
			sum.ObservedGeneration = hub.Status.ObservedGeneration
		}
	})
	return replace(&hub.Status, sum), err
}

func foldJob(hub *batchv1.Job, members []statusfold.Member) (bool, error) {
	sum := batchv1.JobStatus{StartTime: hub.Status.StartTime}
	var end *metav1.Time
	completed := 0
	err := each(members, func(_ string, m *batchv1.JobStatus) {
		sum.Active += m.Active
		sum.Succeeded += m.Succeeded
		sum.Failed += m.Failed
		if sum.StartTime == nil || m.StartTime.Before(sum.StartTime) {
			sum.StartTime = m.StartTime
		}
		if end == nil || end.Before(m.CompletionTime) {
			end = m.CompletionTime
		}
		if slices.ContainsFunc(m.Conditions, func(c batchv1.JobCondition) bool {
			return c.Type == batchv1.JobComplete && c.Status == corev1.ConditionTrue
		}) {
			completed++
		}
	})
	if completed == len(members) {
		sum.CompletionTime = end
		sum.Conditions = []batchv1.JobCondition{{Type: batchv1.JobComplete, Status: corev1.ConditionTrue, LastTransitionTime: metav1.Now()}}
	}
	return replace(&hub.Status, sum), err
}

func foldPod(hub *corev1.Pod, members []statusfold.Member) (bool, error) {
	order := []corev1.PodPhase{corev1.PodFailed, corev1.PodPending, corev1.PodRunning, corev1.PodSucceeded}
	status := hub.Status
	status.Phase, status.ContainerStatuses = corev1.PodSucceeded, nil
	err := each(members, func(_ string, m *corev1.PodStatus) {
		if slices.Index(order, m.Phase) < slices.Index(order, status.Phase) {
			status.Phase = m.Phase
		}
		for _, container := range m.ContainerStatuses {
			i := slices.IndexFunc(status.ContainerStatuses, func(c corev1.ContainerStatus) bool { return c.Name == container.Name })
			if i < 0 {
				status.ContainerStatuses = append(status.ContainerStatuses, container)
				continue
			}
			status.ContainerStatuses[i].RestartCount += container.RestartCount
			status.ContainerStatuses[i].Ready = status.ContainerStatuses[i].Ready && container.Ready
		}
	})
	return replace(&hub.Status, status), err
}

func foldBudget(hub *policyv1.PodDisruptionBudget, members []statusfold.Member) (bool, error) {
	sum := policyv1.PodDisruptionBudgetStatus{DisruptedPods: map[string]metav1.Time{}}
	err := each(members, func(cluster string, m *policyv1.PodDisruptionBudgetStatus) {
		sum.ExpectedPods += m.ExpectedPods
		sum.CurrentHealthy += m.CurrentHealthy
		sum.DesiredHealthy += m.DesiredHealthy
		sum.DisruptionsAllowed += m.DisruptionsAllowed
		for pod, since := range m.DisruptedPods {
			sum.DisruptedPods[cluster+"/"+pod] = since
		}
	})
	return replace(&hub.Status, sum), err
}
