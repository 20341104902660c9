package karmada_test

import (
	"testing"

	"github.com/statusfold/statusfold/conformance"
)

func TestConformanceOverTLS(t *testing.T) {
	engine := newEngine(t)
	client := newWebhook(t, always(engine)).serve(t)
	cases, err := conformance.Suite()
	check(t, err)
	for _, c := range cases {
		if err := client.Verify(t.Context(), engine, c); err != nil {
			t.Error(err)
		}
	}
}
