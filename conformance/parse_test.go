package conformance

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

const worker = "object: {apiVersion: example.com/v1, kind: Worker, metadata: {generation: 3}}\n"

func parse(t *testing.T, text string) Case {
	t.Helper()
	c, err := Parse(toJSON(t, text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestParseNamesTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"[1]":                                      "a case is a mapping",
		"name: a":                                  "want an object",
		"object: {kind: Pod}":                      "apiVersion",
		"{apiVersion: v1, kind: Pod}":              "got a Pod",
		worker + "wantt: {}":                       `"wantt"`,
		worker + "members: [{name: a}]":            `"members[0].name"`,
		worker + "members: {a: {}}":                "members",
		worker + "operation: fold":                 `not "fold"`,
		worker + "now: noon":                       `not "noon"`,
		worker + "steps: []":                       "steps is empty",
		worker + "steps: [{}]\nwant: {}":           "go in the steps",
		worker + "steps: [{}, {object: 1}]":        "step 2: object is a merge patch",
		worker + "wantError: a\nwant: {a: 1}":      "neither want nor reject",
		worker + "steps: [{object: {status: {}}}]": "cannot set the object's status",
		worker + "operation: health\nmembers: [{clusterName: a}]":                    "not for health",
		worker + "members: [{clusterName: a, status: {x: 1}, object: {}}]":           "not both",
		worker + "members: [{clusterName: a, object: {kind: Other}}]":                `member "a": its object is a Other.example.com`,
		"object: {apiVersion: v1, kind: Pod, a: " + strings.Repeat("a", 3<<20) + "}": "larger than 3 MiB",
	} {
		_, err := Parse(toJSON(t, text))
		wantError(t, err, cause)
	}
}

func TestStepsCarryOn(t *testing.T) {
	c := parse(t, worker+`now: '2026-03-02T10:00:00Z'
members: [{clusterName: east}]
steps:
- object: {spec: {size: 9007199254740993, paused: true}}
- object: {metadata: {generation: 4}, spec: {paused: null}}
- members: []`)
	type summary struct {
		Generation int64
		Spec       any
		Members    int
		Now        string
	}
	var got []summary
	for _, step := range c.Steps {
		got = append(got, summary{step.Object.GetGeneration(), step.Object.Object["spec"], len(step.Members), step.Now.Format(time.TimeOnly)})
	}
	const size = int64(9007199254740993)
	want := []summary{
		{3, map[string]any{"size": size, "paused": true}, 1, "10:00:00"},
		{4, map[string]any{"size": size}, 1, "10:01:00"},
		{4, map[string]any{"size": size}, 0, "10:02:00"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestLoad(t *testing.T) {
	folder := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("rule.yaml", "apiVersion: statusfold.io/v1alpha1\nkind: StatusRule\n")
	write("bundle.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {labels: {statusfold.io/rules: 'true'}}\n")
	_, err := Load(folder)
	wantError(t, err, "no cases in "+folder)

	write("cases.yaml", "name: a\n"+worker+"---\nname: b\n"+worker)
	cases, err := Load(folder)
	if err != nil || len(cases) != 2 || cases[1].Name != "b" || cases[1].Line != 4 || filepath.Base(cases[1].File) != "cases.yaml" {
		t.Errorf("got %+v, %v", cases, err)
	}

	write("faults.yaml", "wantt: 1\n---\nrejetc: 1\n")
	_, err = Load(folder)
	wantError(t, err, "faults.yaml:1", "wantt", "faults.yaml:3", "rejetc")
}
