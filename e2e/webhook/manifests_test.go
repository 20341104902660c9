//go:build e2e

package webhook_test

import (
	"fmt"
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/kubernetes"

	"github.com/statusfold/statusfold/e2e/internal/cluster"
)

func testManifests(t *testing.T, i installation) {
	deployment, container := i.deployment(t), i.pod.Containers[0]
	if *deployment.Spec.Replicas != 2 || !*i.pod.SecurityContext.RunAsNonRoot || !*container.SecurityContext.ReadOnlyRootFilesystem {
		t.Error("want two replicas, not root, with a read-only file system")
	}

	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: *i.pod.DeepCopy()}
	dryRun := metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}}
	_, err := i.admin.CoreV1().Pods(namespace).Create(t.Context(), pod, dryRun)
	check(t, err)
	pod.Spec.SecurityContext = nil
	if _, err := i.admin.CoreV1().Pods(namespace).Create(t.Context(), pod, dryRun); !strings.Contains(fmt.Sprint(err), "restricted") {
		t.Errorf("the namespace does not enforce the restricted profile: %v", err)
	}

	service, err := i.admin.CoreV1().Services(namespace).Get(t.Context(), name, metav1.GetOptions{})
	check(t, err)
	port := container.Ports[0]
	if len(service.Spec.Selector) == 0 || !labels.SelectorFromSet(service.Spec.Selector).Matches(labels.Set(deployment.Spec.Template.Labels)) ||
		service.Spec.Ports[0].TargetPort.StrVal != port.Name || !slices.Contains(container.Args, fmt.Sprint("--listen=:", port.ContainerPort)) {
		t.Error("the Service does not lead to the port that the container listens on")
	}
	registration := cluster.Run(t, exec.Command(cluster.Binary(t), "karmada-config")).Stdout
	if url := "url: https://" + service.Name + "." + service.Namespace + ".svc/interpret\n"; !strings.Contains(registration, url) || service.Spec.Ports[0].Port != 443 {
		t.Errorf("karmada-config does not name the Service:\n%.500s", registration)
	}

	r := i.startReady(t)
	for _, probe := range []*corev1.HTTPGetAction{container.LivenessProbe.HTTPGet, container.ReadinessProbe.HTTPGet} {
		if code, _, err := r.Get(probe.Path); code != http.StatusOK || probe.Scheme != corev1.URISchemeHTTPS || probe.Port.StrVal != port.Name {
			t.Errorf("the probe %+v gives %d, error %v", probe, code, err)
		}
	}
}

// The other tests show that this much is enough.
func testLeastPrivilege(t *testing.T, i installation) {
	for where, want := range map[string][]string{namespace: {"[create] [events]", "[list watch] [configmaps]"}, "default": nil} {
		review := &authorizationv1.SelfSubjectRulesReview{Spec: authorizationv1.SelfSubjectRulesReviewSpec{Namespace: where}}
		client := kubernetes.NewForConfigOrDie(i.account.Config).AuthorizationV1()
		review, err := client.SelfSubjectRulesReviews().Create(t.Context(), review, metav1.CreateOptions{})
		check(t, err)
		var got []string
		for _, rule := range review.Status.ResourceRules {
			// Every user may ask about itself.
			if !strings.HasPrefix(rule.Resources[0], "selfsubject") {
				got = append(got, fmt.Sprint(rule.Verbs, rule.Resources))
			}
		}
		slices.Sort(got)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("permissions in %s (-want +got):\n%s", where, diff)
		}
	}
}
