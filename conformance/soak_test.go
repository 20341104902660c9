package conformance

import (
	"flag"
	"testing"

	"github.com/statusfold/statusfold"
)

var soakFleets = flag.Int("fleets", 4*randomFleets, "how many random fleets TestSoak makes from each case")

// TestSoak looks harder than Run does, so that a user's case is not the first to find a fault of an embedded rule.
// Paths after the flags replace the embedded suite.
func TestSoak(t *testing.T) {
	engine, err := statusfold.New()
	if err != nil {
		t.Fatal(err)
	}
	cases, err := Suite()
	if flag.NArg() > 0 {
		cases, err = Load(flag.Args()...)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		for i := range c.Steps {
			c.Steps[i].Want, c.Steps[i].Reject = nil, nil
		}
		c.Name += ", soaked"
		if err := run(t.Context(), engine, c, *soakFleets); err != nil {
			t.Errorf("%s:%d: %v", c.File, c.Line, err)
		}
	}
}
