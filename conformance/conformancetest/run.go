// Package conformancetest runs conformance cases from Go tests.
package conformancetest

import (
	"testing"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/conformance"
)

// Run makes a subtest of each case in the given files and folders, and holds it against what it wants and against
// the laws. With no path it runs the embedded suite.
func Run(t *testing.T, engine *statusfold.Engine, paths ...string) {
	t.Helper()
	for _, c := range load(t, paths) {
		t.Run(c.Name, func(t *testing.T) {
			for _, failure := range conformance.Run(t.Context(), engine, []conformance.Case{c}).Failed() {
				t.Errorf("%s:%d: %v", c.File, c.Line, failure.Err)
			}
		})
	}
}

func load(t *testing.T, paths []string) []conformance.Case {
	t.Helper()
	var cases []conformance.Case
	var err error
	if len(paths) == 0 {
		cases, err = conformance.Suite()
	} else {
		cases, err = conformance.Load(paths...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return cases
}
