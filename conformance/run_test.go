package conformance

import (
	"strings"
	"testing"
)

func TestEvaluateChainsSteps(t *testing.T) {
	engine := workerEngine(t, soundRule)
	result, err := Evaluate(t.Context(), engine, parse(t, worker+`steps:
- {members: [], want: {ready: 99}}
- {members: [{clusterName: a, status: {ready: many}}], wantError: ready}
- {members: [{clusterName: a, object: {status: {ready: 2}}}], object: {metadata: {generation: 4}}}`))
	if want := `{"observedGeneration":3,"phase":"Pending","ready":2}`; err != nil || string(result) != want {
		t.Errorf("want %s, got %s, %v", want, result, err)
	}
	_, err = Evaluate(t.Context(), engine, parse(t, worker+"steps: [{}, {name: bad, members: [{clusterName: a, status: 1}]}, {}]"))
	wantError(t, err, "step 2 (bad): ")
}

func TestEvaluateGivesEachOperationsResult(t *testing.T) {
	engine := workerEngine(t, soundRule)
	for operation, want := range map[string]string{
		"reflect":      `{}`,
		"health":       `{"state":"Degraded","healthy":false}`,
		"dependencies": `[]`,
	} {
		if got, err := Evaluate(t.Context(), engine, parse(t, worker+"operation: "+operation)); err != nil || string(got) != want {
			t.Errorf("%s: want %s, got %s, %v", operation, want, got, err)
		}
	}
}

func TestReport(t *testing.T) {
	failing := parse(t, worker+"name: wrong\nsteps: [{want: {ready: 0}}, {reject: [{phase: Pending}]}]")
	failing.File, failing.Line = "cases.yaml", 7
	var out strings.Builder
	if err := Run(t.Context(), workerEngine(t, soundRule), []Case{failing, parse(t, happyCase)}).Write(&out); err != nil {
		t.Fatal(err)
	}
	want := `FAIL wrong (cases.yaml:7)
    step 2: the result matches the rejected {"phase":"Pending"}
1 passed, 1 failed
`
	if out.String() != want {
		t.Errorf("want:\n%s\ngot:\n%s", want, &out)
	}
}
