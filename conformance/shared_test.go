//go:build shared

package conformance_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/conformance"
	"github.com/statusfold/statusfold/conformance/conformancetest"
)

// sharedCases lies beside the checkout. It has other projects' test data, which is not copied into this one.
const sharedCases = "../../shared/cases"

func loadShared(t *testing.T, file string) []conformance.Case {
	t.Helper()
	cases, err := conformance.Load(filepath.Join(sharedCases, file))
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

func TestSharedBuiltInAndCatalog(t *testing.T) {
	conformancetest.Run(t, newEngine(t), filepath.Join(sharedCases, "builtin"), filepath.Join(sharedCases, "catalog"))
}

func TestSharedKarmada(t *testing.T) {
	cases := loadShared(t, "public/karmada.yaml")
	excused := karmadaExceptions(t)
	if 100*len(excused) > 5*len(cases) {
		t.Errorf("%d exceptions are more than 5%% of %d cases", len(excused), len(cases))
	}
	t.Logf("%d cases, %d exceptions", len(cases), len(excused))
	for _, result := range conformance.Run(t.Context(), newEngine(t), cases).Results {
		switch name := result.Case.Name; {
		case result.Err != nil && excused[name] == "":
			t.Errorf("%s: %v", name, result.Err)
		case result.Err != nil:
			delete(excused, name)
		}
	}
	for name := range excused {
		t.Errorf("%q is listed as an exception, and no such case fails", name)
	}
}

// karmadaExceptions returns the reason for each case that contradicts a law or the kind's own API, by its name.
func karmadaExceptions(t *testing.T) map[string]string {
	t.Helper()
	data, err := os.ReadFile("testdata/karmada-exceptions.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var reasons map[string]string
	if err := yaml.UnmarshalStrict(data, &reasons); err != nil {
		t.Fatal(err)
	}
	return reasons
}

func TestSharedArgoCDCatalog(t *testing.T) {
	cases := loadShared(t, "public/argocd-catalog.yaml")
	failed := conformance.Run(t.Context(), newEngine(t), cases).Failed()
	for _, result := range failed {
		t.Logf("%s: %v", result.Case.Name, result.Err)
	}
	passed := len(cases) - len(failed)
	t.Logf("%d of %d pass", passed, len(cases))
	if 100*passed < 90*len(cases) {
		t.Error("want at least 90%")
	}
}

func TestSharedFallbackRates(t *testing.T) {
	engine := newEngine(t)
	labelled, calledHealthy := map[statusfold.State]int{}, map[statusfold.State]int{}
	for _, c := range loadShared(t, "public/argocd-other.yaml") {
		var want statusfold.Health
		if err := json.Unmarshal(c.Steps[0].Want, &want); err != nil {
			t.Fatalf("%s: %v", c.Name, err)
		}
		got, err := engine.Health(t.Context(), c.Steps[0].Object)
		if err != nil {
			t.Errorf("%s: %v", c.Name, err)
		}
		if labelled[want.State]++; got.State == statusfold.Healthy {
			calledHealthy[want.State]++
		}
	}
	unwell := labelled[statusfold.Progressing] + labelled[statusfold.Degraded]
	missed := calledHealthy[statusfold.Progressing] + calledHealthy[statusfold.Degraded]
	well, recognised := labelled[statusfold.Healthy], calledHealthy[statusfold.Healthy]
	t.Logf("called Healthy: %d of %d Progressing or Degraded objects, and %d of %d Healthy ones", missed, unwell, recognised, well)
	if unwell == 0 || 100*missed > 8*unwell {
		t.Error("want at most 8% of the first")
	}
	if well == 0 || 100*recognised < 62*well {
		t.Error("want at least 62% of the second")
	}
}
