package source

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/karmadatest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	condition := func(context.Context) (bool, error) { return done(), nil }
	if wait.PollUntilContextTimeout(t.Context(), 5*time.Millisecond, time.Minute, true, condition) != nil {
		t.Fatalf("timed out waiting for %s", what)
	}
}

func start(t *testing.T, options Options) (*Source, *karmadatest.Log) {
	t.Helper()
	log := &karmadatest.Log{}
	options.Logger = slog.New(slog.NewTextHandler(log, nil))
	s, err := New(options)
	check(t, err)
	stopped := make(chan error)
	go func() { stopped <- s.Start(t.Context()) }()
	t.Cleanup(func() { check(t, <-stopped) })
	return s, log
}

func awaitReadyReplicas(t *testing.T, s *Source, want int64) {
	t.Helper()
	eventually(t, "the rule to change", func() bool { return s.Engine() != nil && ready(t, s.Engine(), "Deployment") == want })
}

func awaitEvent(t *testing.T, client *fake.Clientset, reason, part string) corev1.Event {
	t.Helper()
	var found corev1.Event
	eventually(t, "an Event that says "+part, func() bool {
		events, err := client.CoreV1().Events("rules").List(t.Context(), metav1.ListOptions{})
		check(t, err)
		for _, found = range events.Items {
			if found.Reason == reason && strings.Contains(found.Message, part) {
				return true
			}
		}
		return false
	})
	return found
}

func TestConfigMaps(t *testing.T) {
	t.Parallel()
	unlabelled, elsewhere := configMap("unlabelled", replicaSet("1")), configMap("elsewhere", replicaSet("1"))
	unlabelled.Labels, elsewhere.Namespace = nil, "other"
	client, registry := fake.NewSimpleClientset(configMap("a", deployment("1")), unlabelled, elsewhere), prometheus.NewRegistry()
	s, log := start(t, Options{Client: client, Namespace: "rules", Metrics: registry})
	<-s.Ready()
	first := s.Engine()
	if d, r := ready(t, first, "Deployment"), ready(t, first, "ReplicaSet"); d != 1 || r != builtIn {
		t.Fatalf("the first engine gives %d and %d", d, r)
	}
	// The fake, unlike an API server, loses what happens between a list and a watch.
	eventually(t, "the watch", func() bool {
		return slices.ContainsFunc(client.Actions(), func(a clienttesting.Action) bool { return a.GetVerb() == "watch" })
	})

	_, err := client.CoreV1().ConfigMaps("rules").Update(t.Context(), configMap("a", deployment(typo)), metav1.UpdateOptions{})
	check(t, err)
	event := awaitEvent(t, client, "InvalidRules", "did you mean 'readyReplicas'")
	if event.Type != corev1.EventTypeWarning || event.InvolvedObject.Name != "a" || event.InvolvedObject.Kind != "ConfigMap" {
		t.Errorf("the Event is %+v", event)
	}
	log.Await(t, `level=ERROR msg="rules not loaded" source=configmap/a .*redyReplicas`)
	if s.Engine() != first || !s.Broken() {
		t.Error("want the same engine, and the source to say that it is broken")
	}
	m := s.metrics
	if b, f, n := testutil.ToFloat64(m.broken), testutil.ToFloat64(m.failures), testutil.ToFloat64(m.swaps); b != 1 || f != 1 || n != 1 {
		t.Errorf("%g broken, %g failures and %g swaps, want 1 of each", b, f, n)
	}

	check(t, client.CoreV1().ConfigMaps("rules").Delete(t.Context(), "a", metav1.DeleteOptions{}))
	awaitReadyReplicas(t, s, builtIn)
	eventually(t, "the source to be whole", func() bool { return !s.Broken() })
	if got := ready(t, first, "Deployment"); got != 1 {
		t.Errorf("an engine that was taken before the swap now gives %d", got)
	}
}

func TestBinaryDataIsRead(t *testing.T) {
	t.Parallel()
	saved := configMap("a", "")
	saved.BinaryData = map[string][]byte{"windows.yaml": []byte(utf16(deployment("1")))}
	s, _ := start(t, Options{Client: fake.NewSimpleClientset(saved), Namespace: "rules"})
	awaitReadyReplicas(t, s, 1)
}

func TestNotReadyUntilConfigMapsAreListed(t *testing.T) {
	t.Parallel()
	var down atomic.Bool
	down.Store(true)
	client := fake.NewSimpleClientset(configMap("a", deployment("1")))
	client.PrependReactor("list", "configmaps", func(clienttesting.Action) (bool, runtime.Object, error) {
		return down.Load(), nil, errors.New("no answer")
	})
	s, log := start(t, Options{Client: client, Namespace: "rules", Paths: []string{t.TempDir()}})
	log.Await(t, "cannot watch rule ConfigMaps.*no answer")
	if s.Engine() != nil {
		t.Error("an engine is in force without the ConfigMaps")
	}
	down.Store(false)
	<-s.Ready()
	if got := ready(t, s.Engine(), "Deployment"); got != 1 {
		t.Errorf("the first engine gives %d", got)
	}
}

func TestEventsAreRetriedAndBounded(t *testing.T) {
	t.Parallel()
	var tries atomic.Int32
	client := fake.NewSimpleClientset(configMap("a", strings.Repeat("---\nkind: Ünknown\n", 500)))
	client.PrependReactor("create", "events", func(clienttesting.Action) (bool, runtime.Object, error) {
		return tries.Add(1) == 1, nil, errors.New("no answer")
	})
	start(t, Options{Client: client, Namespace: "rules"})
	if event := awaitEvent(t, client, "InvalidRules", "cut short"); len(event.Message) > maxEventBytes+100 {
		t.Errorf("the message has %d bytes", len(event.Message))
	}
}

func TestEngines(t *testing.T) {
	s, err := New(Options{})
	check(t, err)
	first, skipped, newest := &statusfold.Engine{}, &statusfold.Engine{}, &statusfold.Engine{}
	go s.swap(first)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var seen []*statusfold.Engine
	for engine := range s.Engines(ctx) {
		if seen = append(seen, engine); engine == first {
			s.swap(skipped)
			s.swap(newest)
		} else {
			cancel()
		}
	}
	if !slices.Equal(seen, []*statusfold.Engine{first, newest}) {
		t.Errorf("saw %d engines, want the first and the newest", len(seen))
	}
}

func TestEngineOptionsApply(t *testing.T) {
	s, _ := start(t, Options{Engine: []statusfold.Option{statusfold.WithoutFallback()}})
	<-s.Ready()
	if _, err := s.Engine().Health(t.Context(), karmadatest.Workload("Unheard")); !errors.Is(err, statusfold.ErrNoRule) {
		t.Errorf("got %v, want ErrNoRule", err)
	}
	if s.Start(t.Context()) == nil {
		t.Error("a second Start was accepted")
	}
}

func TestAClientNeedsANamespace(t *testing.T) {
	for _, options := range []Options{{Client: fake.NewSimpleClientset()}, {Namespace: "rules"}} {
		if _, err := New(options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
}
