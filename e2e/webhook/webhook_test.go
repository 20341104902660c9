//go:build e2e

// Package webhook_test runs `statusfold serve` as deploy/webhook does, against a real API server.
package webhook_test

import (
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/yaml"

	"github.com/statusfold/statusfold/e2e/internal/cluster"
	"github.com/statusfold/statusfold/internal/karmadatest"
	"github.com/statusfold/statusfold/rules"
)

const (
	namespace = "statusfold-system"
	name      = "statusfold-webhook"
	builtIn   = karmadatest.BuiltInReady
)

// installation is a cluster with deploy/webhook applied.
type installation struct {
	*cluster.Cluster
	admin   kubernetes.Interface
	pod     corev1.PodSpec
	account cluster.Access
}

func TestWebhook(t *testing.T) {
	i := install(t)
	for _, test := range []struct {
		name string
		run  func(*testing.T, installation)
	}{
		{"manifests", testManifests},
		{"least privilege", testLeastPrivilege},
		{"conformance", testConformance},
		{"apply, break and delete", testApplyBreakDelete},
		{"restart while broken", testRestartWhileBroken},
		{"every mistake gets an Event", testEveryMistakeGetsAnEvent},
		{"requests across reloads", testRequestsAcrossReloads},
		{"shutdown", testShutdown},
		{"example", testExample},
		{"API server outage", testOutage},
	} {
		t.Run(test.name, func(t *testing.T) {
			i.MustKubectl(t, "delete", "configmaps,events", "--all", "--namespace", namespace, "--wait=false")
			test.run(t, i)
		})
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func install(t *testing.T) installation {
	i := installation{Cluster: cluster.Start(t)}
	output := i.Kubectl(t, "apply", "--kustomize", "../../deploy/webhook", "--validate=strict", "--warnings-as-errors")
	if output.ExitCode != 0 || output.Stderr != "" {
		t.Fatalf("applying the manifests: %+v", output)
	}
	i.admin = kubernetes.NewForConfigOrDie(i.Config)
	i.pod = i.deployment(t).Spec.Template.Spec
	i.account = i.ServiceAccount(t, namespace, i.pod.ServiceAccountName)
	return i
}

func (i installation) deployment(t *testing.T) *appsv1.Deployment {
	deployment, err := i.admin.AppsV1().Deployments(namespace).Get(t.Context(), name, metav1.GetOptions{})
	check(t, err)
	return deployment
}

type replica struct {
	karmadatest.Client
	log     *karmadatest.Log
	process *exec.Cmd
	wait    func() error
}

// start does the kubelet's part: it runs the container's arguments, with the service account's token and no other.
func (i installation) start(t *testing.T, extra ...string) replica {
	t.Helper()
	certificate, container := karmadatest.NewCertificate(t, t.TempDir()), i.pod.Containers[0]
	local := strings.NewReplacer(
		"$(POD_NAMESPACE)", namespace,
		container.VolumeMounts[0].MountPath+"/"+corev1.TLSCertKey, certificate.CertFile,
		container.VolumeMounts[0].MountPath+"/"+corev1.TLSPrivateKeyKey, certificate.KeyFile,
	)
	var args []string
	for _, arg := range container.Args {
		args = append(args, local.Replace(arg))
	}
	args = append(append(args, "--listen=127.0.0.1:0", "--shutdown-delay=0"), extra...)

	r := replica{log: &karmadatest.Log{}, process: exec.Command(cluster.Binary(t), args...)}
	r.process.Env, r.process.Stderr = []string{"KUBECONFIG=" + i.account.Kubeconfig}, r.log
	check(t, r.process.Start())
	r.wait = sync.OnceValue(r.process.Wait)
	t.Cleanup(func() {
		_ = r.process.Process.Kill()
		_ = r.wait()
		if t.Failed() {
			t.Logf("the webhook's log:\n%s", r.log)
		}
	})
	r.Client = certificate.Client(t, r.log.Address(t))
	return r
}

func (i installation) startReady(t *testing.T, extra ...string) replica {
	t.Helper()
	r := i.start(t, extra...)
	r.AwaitReady(t)
	return r
}

func (r replica) terminate(t *testing.T) {
	t.Helper()
	check(t, r.process.Process.Signal(syscall.SIGTERM))
}

func (r replica) gives(t *testing.T, kind string, want int64) error {
	got, err := r.Ready(t.Context(), kind)
	if err == nil && got != want {
		err = fmt.Errorf("a %s has readyReplicas %d, want %d", kind, got, want)
	}
	return err
}

func (r replica) await(t *testing.T, kind string, want int64) {
	t.Helper()
	cluster.Eventually(t, func() error { return r.gives(t, kind, want) })
}

func (r replica) wantMetric(t *testing.T, line string) {
	t.Helper()
	if _, metrics, err := r.Get("/metrics"); err != nil || !strings.Contains(metrics, "\n"+line+"\n") {
		t.Errorf("no %q in the metrics, error %v", line, err)
	}
}

func configMap(name, text string) *corev1.ConfigMap {
	return &corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: map[string]string{rules.ConfigMapLabel: "true"}},
		Data:       map[string]string{"rules.yaml": text},
	}
}

func (i installation) applyRules(t *testing.T, name, text string) {
	t.Helper()
	manifest, err := yaml.Marshal(configMap(name, text))
	check(t, err)
	i.Apply(t, string(manifest))
}

func (i installation) updateRules(t *testing.T, name, text string) {
	t.Helper()
	_, err := i.admin.CoreV1().ConfigMaps(namespace).Update(t.Context(), configMap(name, text), metav1.UpdateOptions{})
	check(t, err)
}

// awaitEvent looks where an author would, and returns all the Events that are shown there.
func (i installation) awaitEvent(t *testing.T, name string, parts ...string) (events string) {
	t.Helper()
	cluster.Eventually(t, func() error {
		_, events, _ = strings.Cut(i.MustKubectl(t, "describe", "configmap", name, "--namespace", namespace), "\nEvents:")
		for _, part := range parts {
			if !strings.Contains(events, part) {
				return fmt.Errorf("no %q in the Events:%s", part, events)
			}
		}
		return nil
	})
	return events
}
