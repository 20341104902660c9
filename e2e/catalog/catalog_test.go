//go:build e2e && shared

// Package catalog_test proves the catalog on a real API server that has the projects' own CRDs.
package catalog_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/conformance"
	"github.com/statusfold/statusfold/conformance/conformancetest"
	"github.com/statusfold/statusfold/e2e/internal/cluster"
)

const (
	// sharedCRDs lies beside the checkout. It has other projects' files, which are not copied into this one.
	sharedCRDs = "../../../shared/crds"
	cases      = "../../conformance/cases/catalog"
)

func TestCatalogIsAcceptedUnpruned(t *testing.T) {
	engine, err := statusfold.New()
	must(t, err)
	loaded, err := conformance.Load(cases)
	must(t, err)
	played := map[string]bool{}
	for _, c := range loaded {
		info, _ := engine.Rule(c.Steps[0].Object.GroupVersionKind())
		played[info.Rule.Name] = played[info.Rule.Name] || len(c.Steps) > 1
	}
	for _, info := range engine.Rules() {
		if info.Origin == statusfold.OriginCatalog && !played[info.Rule.Name] {
			t.Errorf("%s has no life cycle to play", info.Rule.Name)
		}
	}
	hub := cluster.Start(t)
	hub.InstallCRDs(t, withLosslessStorage(t, sharedCRDs))
	conformancetest.RunOnServer(t, engine, hub.Config, cases)
}

// withLosslessStorage stands in for the projects' conversion webhooks, without which one version's schema would prune
// what is written in another. Each served version still prunes and validates by its own schema.
func withLosslessStorage(t *testing.T, source string) string {
	t.Helper()
	folder := t.TempDir()
	files, err := filepath.Glob(filepath.Join(source, "*.json"))
	must(t, err)
	for _, file := range files {
		data, err := os.ReadFile(file)
		must(t, err)
		var crd apiextensionsv1.CustomResourceDefinition
		must(t, json.Unmarshal(data, &crd))
		for i := range crd.Spec.Versions {
			crd.Spec.Versions[i].Storage = false
		}
		anything := &apiextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)}
		crd.Spec.Versions = append(crd.Spec.Versions, apiextensionsv1.CustomResourceDefinitionVersion{
			Name: "stored", Storage: true, Schema: &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: anything},
		})
		data, err = json.Marshal(crd)
		must(t, err)
		must(t, os.WriteFile(filepath.Join(folder, filepath.Base(file)), data, 0o600))
	}
	return folder
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
