//go:build e2e && shared

// Package catalog_test proves the catalog on a real API server that has the projects' own CRDs.
package catalog_test

import (
	"testing"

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
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := conformance.Load(cases)
	if err != nil {
		t.Fatal(err)
	}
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
	hub.InstallCRDs(t, sharedCRDs)
	conformancetest.RunOnServer(t, engine, hub.Config, cases)
}
