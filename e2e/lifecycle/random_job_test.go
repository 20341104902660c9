//go:build e2e

package lifecycle_test

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// jobCompletions stays the same in the members when an Indexed Job shrinks on the hub.
const jobCompletions = 6

type job struct {
	dice
	indexed, failsByIndex bool
	// risk is the chance that a member which ends does so by failing.
	risk float64
}

func newJob(d dice) model {
	j := job{dice: d, indexed: d.chance(0.5), risk: pick(d, 0, 0.3)}
	j.failsByIndex = j.indexed && d.chance(0.5)
	return j
}

func (j job) manifest() string {
	spec := pick(j.dice, "", "completions: 6")
	if j.indexed {
		spec = "completions: 6, completionMode: Indexed, " + pick(j.dice, "successPolicy: null", "successPolicy: {rules: [{succeededCount: 1}]}")
	}
	if j.failsByIndex {
		spec += ", backoffLimitPerIndex: 0"
	}
	return fmt.Sprintf(`{apiVersion: batch/v1, kind: Job, metadata: {name: work}, spec: {parallelism: 6, suspend: %t,
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}, %s}}`, j.chance(0.2), spec)
}

func (j job) edit() string {
	if j.indexed && j.chance(0.5) {
		return fmt.Sprintf("{completions: %[1]d, parallelism: %[1]d}", 1+j.IntN(jobCompletions))
	}
	return fmt.Sprintf("{suspend: %t}", j.chance(0.5))
}

func (j job) status(age float64, now metav1.Time) any {
	status := batchv1.JobStatus{StartTime: &now, Succeeded: j.upTo(jobCompletions), Failed: j.upTo(2)}
	j.drawIndexes(&status)
	add := func(name batchv1.JobConditionType, holds corev1.ConditionStatus) {
		status.Conditions = append(status.Conditions, batchv1.JobCondition{Type: name, Status: holds, LastTransitionTime: now})
	}
	// Before Kubernetes 1.31 the counts were looser, and a Job ended in one write.
	old := j.chance(0.2)
	if !j.chance(age) {
		j.drawPods(&status, old)
		if j.chance(0.4) {
			add(batchv1.JobSuspended, pick(j.dice, corev1.ConditionTrue, corev1.ConditionFalse))
			status.StartTime = pick(j.dice, &now, nil)
		}
		return status
	}
	omen, end := batchv1.JobSuccessCriteriaMet, batchv1.JobComplete
	if j.chance(j.risk) {
		omen, end = batchv1.JobFailureTarget, batchv1.JobFailed
	}
	ended := old || j.chance(0.7)
	if !old {
		add(omen, corev1.ConditionTrue)
	}
	if ended {
		add(end, corev1.ConditionTrue)
	}
	if old || !ended {
		j.drawPods(&status, old)
	}
	if ended && end == batchv1.JobComplete {
		status.CompletionTime = new(metav1.NewTime(now.Add(time.Minute)))
	}
	return status
}

func (j job) drawPods(status *batchv1.JobStatus, old bool) {
	status.Active = j.upTo(3)
	status.Ready, status.Terminating = new(j.upTo(status.Active)), new(j.upTo(1))
	if old {
		status.Ready, status.Terminating = pick(j.dice, nil, new(j.upTo(3))), nil
	}
}

func (j job) drawIndexes(status *batchv1.JobStatus) {
	if !j.indexed {
		return
	}
	var completed, failed []string
	for index := range jobCompletions {
		if j.chance(0.5) {
			completed = append(completed, strconv.Itoa(index))
		} else if j.chance(0.3) {
			failed = append(failed, strconv.Itoa(index))
		}
	}
	status.CompletedIndexes = strings.Join(completed, ",")
	if j.failsByIndex {
		status.FailedIndexes = new(strings.Join(failed, ","))
	}
}
