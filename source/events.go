package source

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
)

const (
	maxEventBytes   = 4 << 10
	maxEventRetries = 8
	eventTimeout    = 10 * time.Second
)

// events tells the authors of ConfigMaps their verdicts. It does not use client-go's recorder, which falls silent
// after 25 Events on one object: an author who is working on a rule soon has that many.
type events struct {
	options Options
	queue   workqueue.TypedRateLimitingInterface[*corev1.Event]
}

func newEvents(options Options) *events {
	backoff := workqueue.NewTypedItemExponentialFailureRateLimiter[*corev1.Event](250*time.Millisecond, time.Minute)
	return &events{options: options, queue: workqueue.NewTypedRateLimitingQueue(backoff)}
}

func (e *events) record(v verdict) {
	if v.configMap.Name == "" {
		return
	}
	message := v.String()
	if len(message) > maxEventBytes {
		message = strings.ToValidUTF8(message[:maxEventBytes], "") + "\n(cut short; the log has the rest)"
	}
	// Replicas that reach the same verdict give it the same name, so the author sees it once.
	digest := sha256.Sum256(fmt.Append(nil, v.configMap.UID, v.name, "\n", v.configMap.ResourceVersion, "\n", message))
	now := metav1.Now()
	event := &corev1.Event{
		ObjectMeta:     metav1.ObjectMeta{Namespace: v.configMap.Namespace, Name: fmt.Sprintf("statusfold.%x", digest[:12])},
		InvolvedObject: v.configMap,
		Type:           corev1.EventTypeNormal, Reason: "RulesLoaded", Message: message,
		Source:         corev1.EventSource{Component: "statusfold"},
		FirstTimestamp: now, LastTimestamp: now, Count: 1,
	}
	if v.fault != nil {
		event.Type, event.Reason = corev1.EventTypeWarning, "InvalidRules"
	}
	e.queue.Add(event)
}

// send writes the recorded Events until ctx ends.
func (e *events) send(ctx context.Context) {
	context.AfterFunc(ctx, e.queue.ShutDown)
	for {
		event, stopped := e.queue.Get()
		if stopped || ctx.Err() != nil {
			return
		}
		if err := e.create(ctx, event); err == nil || ctx.Err() != nil {
			e.queue.Forget(event)
		} else if e.queue.NumRequeues(event) < maxEventRetries && !apierrors.IsForbidden(err) {
			e.queue.AddRateLimited(event)
		} else {
			e.queue.Forget(event)
			e.options.Logger.Error("cannot write an Event", "configMap", event.InvolvedObject.Name, "error", err)
		}
		e.queue.Done(event)
	}
}

func (e *events) create(ctx context.Context, event *corev1.Event) error {
	ctx, cancel := context.WithTimeout(ctx, eventTimeout)
	defer cancel()
	_, err := e.options.Client.CoreV1().Events(event.Namespace).Create(ctx, event, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}
