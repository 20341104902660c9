package controller

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/record"
)

// A reason is that of an Event.
type reason string

const (
	invalidAnnotation reason = "InvalidAnnotation"
	unknownCluster    reason = "UnknownCluster"
	memberIsHub       reason = "MemberIsHub"
	memberStale       reason = "MemberStale"
	memberUnstamped   reason = "MemberUnstamped"
	memberBehind      reason = "MemberBehind"
	ruleFailed        reason = "RuleFailed"
	writeFailed       reason = "StatusWriteFailed"
	dependencyMissing reason = "DependencyMissing"
	dependencyRefused reason = "DependencyRefused"
	copyConflict      reason = "CopyConflict"
	copyFailed        reason = "CopyFailed"
)

const longestMessage = 1024

// problems are the messages for each reason. One Event holds all of a reason's, however many members there are.
type problems map[reason][]string

func (p *problems) add(why reason, format string, args ...any) {
	if *p == nil {
		*p = problems{}
	}
	(*p)[why] = append((*p)[why], fmt.Sprintf(format, args...))
}

func (p problems) clone() problems {
	clone := problems{}
	for why, messages := range p {
		clone[why] = slices.Clone(messages)
	}
	return clone
}

// A topic is one of the things that are reported on, apart from each other, for a hub object.
type topic struct {
	name string
	copy copyKey
}

var statusTopic, needsTopic = topic{name: "status"}, topic{name: "needs"}

// A reporter records an Event when a problem appears or changes, and not while it lasts: an idle controller writes
// nothing. The metric shows the problems that last.
type reporter struct {
	recorder record.EventRecorder
	metrics  *metrics

	mu       sync.Mutex
	standing map[hubKey]map[topic]problems
}

// report replaces an object's problems on a topic.
func (r *reporter) report(object *hubObject, about topic, found problems) {
	r.mu.Lock()
	defer r.mu.Unlock()
	key := object.key()
	for why, messages := range found {
		if !slices.Equal(messages, r.standing[key][about][why]) {
			r.record(object, why, strings.Join(messages, "; "))
		}
	}
	r.drop(key, func(t topic) bool { return t == about })
	if len(found) == 0 {
		return
	}
	if r.standing[key] == nil {
		r.standing[key] = map[topic]problems{}
	}
	r.standing[key][about] = found
	r.count(found, +1)
}

func (r *reporter) record(object *hubObject, why reason, message string) {
	severity := corev1.EventTypeWarning
	if why == memberBehind { // Every rollout passes through it.
		severity = corev1.EventTypeNormal
	}
	if len(message) > longestMessage {
		message = strings.ToValidUTF8(message[:longestMessage-3], "") + "..."
	}
	r.recorder.Event(object.reference(), severity, string(why), message)
}

func (r *reporter) forget(key hubKey) {
	r.forgetTopics(key, func(topic) bool { return true })
}

func (r *reporter) forgetTopics(key hubKey, over func(topic) bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.drop(key, over)
}

func (r *reporter) drop(key hubKey, over func(topic) bool) {
	maps.DeleteFunc(r.standing[key], func(about topic, found problems) bool {
		if !over(about) {
			return false
		}
		r.count(found, -1)
		return true
	})
	if len(r.standing[key]) == 0 {
		delete(r.standing, key)
	}
}

func (r *reporter) count(found problems, change float64) {
	for why := range found {
		r.metrics.problems.WithLabelValues(string(why)).Add(change)
	}
}
