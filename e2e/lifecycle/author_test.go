//go:build e2e

package lifecycle_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/conformance/conformancetest"
	"github.com/statusfold/statusfold/e2e/internal/cluster"
	"github.com/statusfold/statusfold/internal/rulefiles"
)

func TestEmbeddedLifeCycles(t *testing.T) {
	t.Parallel()
	conformancetest.RunOnServer(t, engine(t), hub.Config)
}

func authorsEngine(t *testing.T) *statusfold.Engine {
	t.Helper()
	mine, err := rulefiles.Load("testdata/author/rules.yaml")
	must(t, err)
	engine, err := statusfold.New(statusfold.WithRules(mine...))
	must(t, err)
	return engine
}

func TestAuthorsCases(t *testing.T) {
	t.Parallel()
	hub.InstallCRDs(t, "testdata/author/crds.yaml")
	t.Run("good", func(t *testing.T) {
		conformancetest.RunOnServer(t, authorsEngine(t), hub.Config, "testdata/author/good.yaml")
	})
	if left := hub.MustKubectl(t, "get", "workers,pools", "--all-namespaces", "--output=name"); left != "" {
		t.Errorf("left on the server:\n%s", left)
	}
}

// hubOfParent names the kubeconfig for a test program that another one runs to see it fail.
const hubOfParent = "STATUSFOLD_E2E_HUB"

func TestAuthorsMistakes(t *testing.T) {
	if path := os.Getenv(hubOfParent); path != "" {
		config, err := clientcmd.BuildConfigFromFlags("", path)
		must(t, err)
		conformancetest.RunOnServer(t, authorsEngine(t), config, "testdata/author/bad.yaml")
		return
	}
	hub.InstallCRDs(t, "testdata/author/crds.yaml")
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestAuthorsMistakes$")
	child.Env = append(os.Environ(), hubOfParent+"="+hub.Kubeconfig)
	output := cluster.Run(t, child).Stdout
	for name, cause := range map[string]string{
		"refused":        "ready in body should be less than or equal to 10",
		"not-in-the-crd": `unknown field "status.shade"`,
		"defaulted":      "a second fold changes the stored status",
		"no-crd":         "is the kind's CRD installed?",
	} {
		_, failure, _ := strings.Cut(output, "--- FAIL: TestAuthorsMistakes/"+name)
		if failure, _, _ = strings.Cut(failure, "--- FAIL"); !strings.Contains(failure, cause) {
			t.Errorf("%s did not fail with %q:\n%s", name, cause, output)
		}
	}
}
