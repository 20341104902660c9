package karmada_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/karmadatest"
	"github.com/statusfold/statusfold/karmada"
	"github.com/statusfold/statusfold/rules"
)

const widgetRule = `
apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata: {name: widgets}
spec:
  match: {group: example.com, kind: Widget}
  schema:
    spec: {pod: PodSpec, limit: string}
    status: {count: integer}
  aggregate:
    status:
      count: members.sum(m, m.status.count)
  health:
    states:
    - {when: "has(object.spec.limit) && int(object.spec.limit) < object.status.count", state: Degraded}
    - {state: Healthy}
  dependencies:
  - podDependencies(object.spec.pod)
`

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newEngine(t testing.TB, options ...statusfold.Option) *statusfold.Engine {
	t.Helper()
	parsed, err := rules.Parse("widget.yaml", []byte(widgetRule))
	check(t, err)
	engine, err := statusfold.New(append(options, statusfold.WithRules(parsed...))...)
	check(t, err)
	return engine
}

type webhook struct {
	http.Handler
	log     *karmadatest.Log
	metrics *prometheus.Registry
}

func newWebhook(t testing.TB, engine func() *statusfold.Engine) webhook {
	t.Helper()
	w := webhook{log: &karmadatest.Log{}, metrics: prometheus.NewRegistry()}
	var err error
	w.Handler, err = karmada.NewHandler(karmada.Options{Engine: engine, Logger: slog.New(slog.NewTextHandler(w.log, nil)), Metrics: w.metrics})
	check(t, err)
	return w
}

func always(engine *statusfold.Engine) func() *statusfold.Engine {
	return func() *statusfold.Engine { return engine }
}

func (w webhook) serve(t *testing.T) karmadatest.Client {
	server := httptest.NewTLSServer(w)
	t.Cleanup(server.Close)
	return karmadatest.Client{HTTP: server.Client(), URL: server.URL}
}

func (w webhook) do(t testing.TB, request *http.Request) (int, karmadatest.Response) {
	t.Helper()
	recorder := httptest.NewRecorder()
	w.ServeHTTP(recorder, request)
	response, err := karmadatest.Decode(recorder.Body.Bytes())
	check(t, err)
	return recorder.Code, response
}

func post(body io.Reader) *http.Request {
	return httptest.NewRequest(http.MethodPost, "/interpret", body)
}

// widget returns an object with the given members, as JSON, beside its apiVersion and kind.
func widget(t testing.TB, rest string) *unstructured.Unstructured {
	t.Helper()
	object := &unstructured.Unstructured{}
	check(t, object.UnmarshalJSON([]byte(`{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"name":"w","namespace":"shop","generation":4}`+rest+`}`)))
	return object
}

func counting(counts ...string) []statusfold.Member {
	var members []statusfold.Member
	for i, count := range counts {
		members = append(members, statusfold.Member{ClusterName: fmt.Sprint("c", i), Status: []byte(`{"count":` + count + `}`)})
	}
	return members
}

func TestAggregateStatus(t *testing.T) {
	client := newWebhook(t, always(newEngine(t))).serve(t)
	tests := map[string]struct {
		before, after string
		members       []statusfold.Member
	}{
		"no status yet":      {``, `,"status":{"count":3}`, counting("1", "2")},
		"a null status":      {`,"status":null`, `,"status":{"count":3}`, counting("1", "2")},
		"other fields stay":  {`,"status":{"count":9,"a/~":[1.5,"<ü>"]}`, `,"status":{"count":1,"a/~":[1.5,"<ü>"]}`, counting("1")},
		"beyond a float":     {`,"spec":{"id":9007199254740993}`, `,"spec":{"id":9007199254740993},"status":{"count":9007199254740993}`, counting("9007199254740992", "1")},
		"a member is silent": {``, `,"status":{"count":1}`, append(counting("1"), statusfold.Member{ClusterName: "silent"})},
	}
	for name, test := range tests {
		got, err := client.Aggregate(t.Context(), widget(t, test.before), test.members)
		check(t, err)
		if diff := cmp.Diff(widget(t, test.after), got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
		if again, err := client.Call(t.Context(), "AggregateStatus", got, test.members); err != nil || again.Patch != nil {
			t.Errorf("%s: folding again gave the patch %s, error %v", name, again.Patch, err)
		}
	}
}

func TestOtherOperations(t *testing.T) {
	client := newWebhook(t, always(newEngine(t))).serve(t)
	for rest, want := range map[string]string{``: `{}`, `,"status":{"count":2,"unread":1}`: `{"count":2,"generation":4}`} {
		if got, err := client.Reflect(t.Context(), widget(t, rest)); err != nil || string(got) != want {
			t.Errorf("%s reflects as %s, error %v; want %s", rest, got, err, want)
		}
	}
	for count, want := range map[string]bool{"1": true, "2": false} {
		if got, err := client.Healthy(t.Context(), widget(t, `,"spec":{"limit":"1"},"status":{"count":`+count+`}`)); err != nil || got != want {
			t.Errorf("count %s: healthy is %t, error %v", count, got, err)
		}
	}
	for rest, want := range map[string][]statusfold.Dependency{
		``: {},
		`,"spec":{"pod":{"imagePullSecrets":[{"name":"pull"}]}}`: {{APIVersion: "v1", Kind: "Secret", Namespace: "shop", Name: "pull"}},
	} {
		got, err := client.Dependencies(t.Context(), widget(t, rest))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("dependencies of %s: error %v (-want +got):\n%s", rest, err, diff)
		}
	}
}

func TestRefusals(t *testing.T) {
	w := newWebhook(t, always(newEngine(t, statusfold.WithoutFallback())))
	good := string(karmadatest.Request("1", "AggregateStatus", widget(t, ""), counting("1")))
	changed := func(old, text string) string { return strings.Replace(good, old, text, 1) }
	tests := map[string]struct {
		body       string
		http, code int
		message    string
	}{
		"empty":             {``, 400, 400, "not a ResourceInterpreterContext"},
		"YAML":              {`kind: x`, 400, 400, "in JSON"},
		"no request":        {`{}`, 400, 400, "request.uid is missing"},
		"cut short":         {good[:len(good)-20], 200, 400, "unexpected EOF"},
		"two requests":      {good + good, 200, 400, "after top-level value"},
		"admission review":  {changed("ResourceInterpreterContext", "AdmissionReview"), 200, 400, `got kind "AdmissionReview"`},
		"another version":   {changed("v1alpha1", "v2"), 200, 400, "config.karmada.io/v2"},
		"another operation": {changed("AggregateStatus", "Retain"), 200, 400, `"Retain" is not about status`},
		"no object":         {changed(`"object"`, `"observedObject"`), 200, 400, "request.object is missing"},
		"kinds differ":      {changed(`"Widget"`, `"Gadget"`), 200, 400, "request.kind is"},
		"no rule":           {strings.ReplaceAll(good, "Widget", "Gadget"), 200, 404, "no rule for Gadget"},
		"members in a map":  {changed(`"aggregatedStatus":`, `"aggregatedStatus":{},"x":`), 200, 400, "aggregatedStatus"},
		"a wrong type":      {changed(`"count":1`, `"count":"1"`), 200, 400, `cluster "c0"`},
		"a cluster twice":   {changed(`[{`, `[{"clusterName":"c0"},{`), 200, 400, `"c0"`},
		"too deep":          {changed(`"replicas":0`, `"x":`+strings.Repeat("[", 1<<20)), 200, 400, "depth"},
	}
	for name, test := range tests {
		status, got := w.do(t, post(strings.NewReader(test.body)))
		if got.Successful {
			t.Errorf("%s was accepted", name)
		} else if status != test.http || got.Status.Code != test.code || !strings.Contains(got.Status.Message, test.message) ||
			len(got.Status.Message) > 3<<10 || (got.UID == "1") != (status == http.StatusOK) {
			t.Errorf("%s: HTTP %d, uid %q, %.300v", name, status, got.UID, got.Status)
		}
		if _, next := w.do(t, post(strings.NewReader(good))); !next.Successful {
			t.Errorf("after %s a good request is %v", name, next.Status)
		}
	}
	if status, _ := w.do(t, httptest.NewRequest(http.MethodGet, "/interpret", nil)); status != http.StatusMethodNotAllowed {
		t.Errorf("GET gives %d", status)
	}
	for _, timeout := range []string{"soon", "-1s", "10"} {
		_, got := w.do(t, httptest.NewRequest(http.MethodPost, "/interpret?timeout="+timeout, strings.NewReader(good)))
		if got.Successful || got.UID != "1" || !strings.Contains(got.Status.Message, "want a timeout") {
			t.Errorf("timeout=%s gives %+v", timeout, got)
		}
	}
}

func wantRefusal(t *testing.T, err error, code int, message string) {
	t.Helper()
	if refusal, ok := errors.AsType[*karmadatest.Refusal](err); !ok || refusal.Code != code || !strings.Contains(refusal.Message, message) {
		t.Errorf("got %v, want a refusal with %d and %q", err, code, message)
	}
}

func TestNoEngineYet(t *testing.T) {
	_, err := newWebhook(t, always(nil)).serve(t).Healthy(t.Context(), widget(t, ""))
	wantRefusal(t, err, http.StatusServiceUnavailable, "not loaded")
	if _, err := karmada.NewHandler(karmada.Options{}); err == nil {
		t.Error("a handler without an Engine function was made")
	}
}

func TestAPanicIsARefusal(t *testing.T) {
	w := newWebhook(t, func() *statusfold.Engine { panic("hunter2") })
	_, err := w.serve(t).Healthy(t.Context(), widget(t, ""))
	wantRefusal(t, err, http.StatusInternalServerError, "internal error")
	if log := w.log.String(); !strings.Contains(log, "TestAPanicIsARefusal") || strings.Contains(log, "hunter2") {
		t.Errorf("want the stack and not the value in the log:\n%s", log)
	}
}

func TestTheCallersDeadlineHolds(t *testing.T) {
	w := newWebhook(t, always(newEngine(t)))
	body := karmadatest.Request("1", "AggregateStatus", widget(t, ""), counting("1"))
	if _, got := w.do(t, httptest.NewRequest(http.MethodPost, "/?timeout=1ns", bytes.NewReader(body))); got.Successful || got.Status.Code != 504 {
		t.Errorf("past the timeout: %+v", got)
	}
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	if _, got := w.do(t, post(bytes.NewReader(body)).WithContext(gone)); got.Successful || got.Status.Code != 504 {
		t.Errorf("after the caller left: %+v", got)
	}

	stalled, feed := io.Pipe()
	defer feed.Close()
	client := w.serve(t)
	reply, err := client.HTTP.Post(client.URL+"?timeout=50ms", "application/json", io.MultiReader(bytes.NewReader(body[:100]), stalled))
	check(t, err)
	defer reply.Body.Close()
	var got struct{ Response karmadatest.Response }
	check(t, json.NewDecoder(reply.Body).Decode(&got))
	wantRefusal(t, got.Response.Status, http.StatusGatewayTimeout, "did not arrive")
}

func TestLogsHoldNoContents(t *testing.T) {
	w := newWebhook(t, always(newEngine(t)))
	_, err := w.serve(t).Healthy(t.Context(), widget(t, `,"spec":{"limit":"hunter2"}`))
	wantRefusal(t, err, http.StatusInternalServerError, "rule widgets")
	w.do(t, post(strings.NewReader(`{"request":{"uid":"1","object":{"hunter2":hunter2}}}`)))
	w.do(t, post(bytes.NewReader(karmadatest.Request("2", "AggregateStatus", widget(t, ""), counting(`{"hunter2":"hunter2"}`)))))

	log := w.log.String()
	for _, want := range []string{"operation=InterpretHealth kind=Widget.example.com namespace=shop name=w rule=widgets", "uid=1 code=400", "cluster=c0"} {
		if !strings.Contains(log, want) {
			t.Errorf("no %q in the log:\n%s", want, log)
		}
	}
	if strings.Contains(log, "hunter2") {
		t.Errorf("the log quotes an object:\n%s", log)
	}
}

func TestCallersCannotAddMetricLabels(t *testing.T) {
	w := newWebhook(t, always(newEngine(t)))
	for i := range 20 {
		stranger := karmadatest.Workload(fmt.Sprint("Kind", i))
		w.do(t, post(bytes.NewReader(karmadatest.Request("1", "InterpretStatus", stranger, nil))))
		w.do(t, post(bytes.NewReader(karmadatest.Request("1", fmt.Sprint("Operation", i), widget(t, ""), nil))))
	}
	check(t, testutil.GatherAndCompare(w.metrics, strings.NewReader(`
# HELP statusfold_webhook_requests_total Requests answered; code is 200, or that of the refusal.
# TYPE statusfold_webhook_requests_total counter
statusfold_webhook_requests_total{code="200",kind="other",operation="InterpretStatus"} 20
statusfold_webhook_requests_total{code="400",kind="Widget.example.com",operation="other"} 20
`), "statusfold_webhook_requests_total"))
}
