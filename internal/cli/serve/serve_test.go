package serve

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httptrace"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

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
	if wait.PollUntilContextTimeout(t.Context(), 10*time.Millisecond, time.Minute, true, condition) != nil {
		t.Fatalf("timed out waiting for %s", what)
	}
}

func serve(ctx context.Context, log io.Writer, certificate karmadatest.Certificate, args ...string) error {
	command := Command()
	command.SilenceUsage, command.SilenceErrors = true, true
	command.SetErr(log)
	command.SetArgs(append([]string{
		"--listen=127.0.0.1:0", "--tls-cert-file", certificate.CertFile, "--tls-key-file", certificate.KeyFile,
	}, args...))
	return command.ExecuteContext(ctx)
}

type running struct {
	karmadatest.Client
	certificate karmadatest.Certificate
	address     string
	log         *karmadatest.Log
	signal      func()
	wait        func() error
}

func start(t *testing.T, args ...string) running {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	stopped := make(chan error, 1)
	r := running{
		certificate: karmadatest.NewCertificate(t, t.TempDir()), log: &karmadatest.Log{},
		signal: cancel, wait: sync.OnceValue(func() error { return <-stopped }),
	}
	go func() { stopped <- serve(ctx, r.log, r.certificate, args...) }()
	t.Cleanup(func() { check(t, r.wait()) })
	r.address = r.log.Address(t)
	r.Client = r.certificate.Client(t, r.address)
	return r
}

func answers(t *testing.T, client karmadatest.Client, want int64) func() bool {
	return func() bool {
		got, err := client.Ready(t.Context(), "Deployment")
		return err == nil && got == want
	}
}

func TestServeNeedsNoCluster(t *testing.T) {
	t.Setenv("KUBECONFIG", filepath.Join(t.TempDir(), "none"))
	folder := t.TempDir()
	s := start(t, "--rules", folder)
	s.AwaitReady(t)
	if !answers(t, s.Client, karmadatest.BuiltInReady)() {
		t.Error("the built-in rule does not answer once the server is ready")
	}
	check(t, os.WriteFile(filepath.Join(folder, "rule.yaml"), []byte(karmadatest.Rule("Deployment", "1")), 0o644))
	eventually(t, "the new rule", answers(t, s.Client, 1))

	_, metrics, err := s.Get("/metrics")
	check(t, err)
	for _, want := range []string{`requests_total{code="200",kind="Deployment.apps",operation="AggregateStatus"}`, "statusfold_rules_swaps_total 2"} {
		if !strings.Contains(metrics, want) {
			t.Errorf("no %s in the metrics", want)
		}
	}
}

func TestNotReadyWithoutRules(t *testing.T) {
	api := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(api.Close)
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	check(t, os.WriteFile(kubeconfig, []byte(`{apiVersion: v1, kind: Config, current-context: c,
		contexts: [{name: c, context: {cluster: c}}], clusters: [{name: c, cluster: {server: "`+api.URL+`"}}]}`), 0o600))
	s := start(t, "--rules-namespace=rules", "--kubeconfig", kubeconfig)
	s.log.Await(t, "cannot watch rule ConfigMaps")
	for path, want := range map[string]int{"/healthz": http.StatusOK, "/readyz": http.StatusServiceUnavailable} {
		if got, _, err := s.Get(path); got != want {
			t.Errorf("%s gives %d, error %v", path, got, err)
		}
	}
	if _, err := s.Ready(t.Context(), "Deployment"); err == nil || !strings.Contains(err.Error(), "refused with 503") {
		t.Errorf("a call gives %v", err)
	}
}

func TestTheCertificateIsReloaded(t *testing.T) {
	s := start(t)
	s.AwaitReady(t)
	renewed := karmadatest.NewCertificate(t, filepath.Dir(s.certificate.CertFile))
	eventually(t, "the new certificate", answers(t, renewed.Client(t, s.address), karmadatest.BuiltInReady))
}

func TestClientCertificates(t *testing.T) {
	trusted, stranger := karmadatest.NewCertificate(t, t.TempDir()), karmadatest.NewCertificate(t, t.TempDir())
	s := start(t, "--client-ca-file", trusted.CertFile)
	s.AwaitReady(t)
	if _, err := s.certificate.Client(t, s.address, trusted).Ready(t.Context(), "Deployment"); err != nil {
		t.Errorf("with a trusted certificate: %v", err)
	}
	if _, err := s.Ready(t.Context(), "Deployment"); err == nil || !strings.Contains(err.Error(), "401") {
		t.Errorf("with no certificate: %v", err)
	}
	if _, err := s.certificate.Client(t, s.address, stranger).Ready(t.Context(), "Deployment"); err == nil {
		t.Error("a stranger's certificate was accepted")
	}
}

func TestShutdownFinishesRequestsInFlight(t *testing.T) {
	s := start(t)
	s.AwaitReady(t)
	body, feed := io.Pipe()
	go func() {
		eventually(t, "the listener to close", func() bool {
			connection, err := net.Dial("tcp", s.address)
			return err != nil || connection.Close() != nil
		})
		_, err := feed.Write(karmadatest.Request("1", "AggregateStatus", karmadatest.Workload("Deployment"), karmadatest.Members()))
		feed.CloseWithError(err)
	}()
	// The server says "continue" once the handler has begun to read.
	ctx := httptrace.WithClientTrace(t.Context(), &httptrace.ClientTrace{Got100Continue: s.signal})
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.URL+webhookPath, body)
	check(t, err)
	request.Header.Set("Expect", "100-continue")
	reply, err := s.HTTP.Do(request)
	check(t, err)
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	check(t, err)
	if response, err := karmadatest.Decode(text); err != nil || response.Patch == nil {
		t.Errorf("the reply is %s, error %v", text, err)
	}
	check(t, s.wait())
}

func TestBadStarts(t *testing.T) {
	certificate, other := karmadatest.NewCertificate(t, t.TempDir()), karmadatest.NewCertificate(t, t.TempDir())
	missing := filepath.Join(t.TempDir(), "missing")
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer taken.Close()
	for want, args := range map[string][]string{
		"does not match":          {"--tls-key-file", other.KeyFile},
		"loading the certificate": {"--tls-cert-file", missing},
		"--client-ca-file":        {"--client-ca-file", other.KeyFile},
		missing:                   {"--rules", missing, "--shutdown-delay=1h"},
		"needs --rules-namespace": {"--kubeconfig", missing},
		"needs a cluster":         {"--kubeconfig", missing, "--rules-namespace=rules"},
		taken.Addr().String():     {"--listen", taken.Addr().String()},
	} {
		if err := serve(t.Context(), io.Discard, certificate, args...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want an error with %q", args, err, want)
		}
	}
}
