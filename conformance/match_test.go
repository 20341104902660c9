package conformance

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

func toJSON(t *testing.T, text string) json.RawMessage {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("want an error with %q, got: %v", part, err)
		}
	}
}

func TestMatching(t *testing.T) {
	for _, test := range []struct {
		want, got string
		matches   bool
	}{
		{`{a: 1}`, `{a: 1, b: 2}`, true},
		{`{a: 1, b: 2}`, `{a: 1}`, false},
		{`{a: {b: 1}}`, `{a: {b: 2}}`, false},
		{`{a: {b: 0}}`, `{}`, true},
		{`{a: {}}`, `{a: 1}`, false},
		{`{a: 1}`, `{a: "1"}`, false},
		{`{a: 1}`, `{a: {b: 1}}`, false},
		{`{a: 9007199254740993}`, `{a: 9007199254740993}`, true},
		{`{a: 9007199254740993}`, `{a: 9007199254740992}`, false},
		{`{a: 0, b: "", c: false, d: [], e: null}`, `{}`, true},
		{`{a: null, b: null, c: null, d: null, e: null}`, `{a: 0, b: "", c: false, d: [], e: {}}`, true},
		{`{a: null}`, `{a: 1}`, false},
		{`{a: null}`, `{a: {b: 1}}`, false},
		{`{a: false}`, `{a: true}`, false},
		{`[]`, `[1]`, false},
		{`[1, 2]`, `[2, 1]`, true},
		{`[1]`, `[1, 1]`, false},
		{`[1, 1]`, `[1, 2]`, false},
		{`[{a: 1}, {a: 1, b: 1}]`, `[{a: 1, b: 1}, {a: 1, b: 2}]`, true},
		{`[{b: 1}, {a: 1, b: 1}]`, `[{a: 1, b: 1}, {a: 1, b: 2}]`, false},
		{`{conditions: [{type: A, x: 1}]}`, `{conditions: [{type: B}, {type: A, x: 1}]}`, true},
		{`{conditions: [{type: A, x: 1}]}`, `{conditions: [{type: B, x: 1}, {type: A}]}`, false},
		{`{conditions: [{type: A, x: 1}]}`, `{conditions: [{type: A, x: 1}, {type: A}]}`, false},
		{`{conditions: [{type: A}]}`, `{}`, false},
		{`{conditions: []}`, `{conditions: [{type: A}]}`, false},
		{`{p: [{conditions: [{type: A}]}]}`, `{p: [{conditions: [{type: A}, {type: B}]}]}`, true},
	} {
		pattern, got := toJSON(t, test.want), toJSON(t, test.got)
		if err := (Step{Want: pattern}).Verify(got, nil); (err == nil) != test.matches {
			t.Errorf("want %s on %s: %v", test.want, test.got, err)
		}
		if err := (Step{Reject: []json.RawMessage{pattern}}).Verify(got, nil); (err != nil) != test.matches {
			t.Errorf("reject %s on %s: %v", test.want, test.got, err)
		}
	}
}

func TestNumbersMatchHoweverWritten(t *testing.T) {
	if err := (Step{Want: json.RawMessage(`[2.0, 3]`)}).Verify(json.RawMessage(`[2, 3e0]`), nil); err != nil {
		t.Error(err)
	}
}

func TestDiffShowsOnlyWhatDiffers(t *testing.T) {
	step := Step{Want: toJSON(t, `{ready: 2, zero: 0, pods: [{name: a}, {name: b}], conditions: [{type: A, reason: Fine}]}`)}
	err := step.Verify(toJSON(t, `{ready: 3, unasked: 1, pods: [{name: c, unasked: 1}, {name: a, unasked: 1}],
		conditions: [{type: unasked}, {type: A, reason: Bad, unasked: 1}]}`), nil)
	wantError(t, err, "(-want +got)", "int64(2)", "int64(3)", `"Fine"`, `"Bad"`, `"b"`, `"c"`)
	if strings.Contains(err.Error(), "unasked") {
		t.Errorf("the diff shows what the case does not ask for:\n%v", err)
	}
}

func TestWantError(t *testing.T) {
	step, failure := Step{WantError: "overflow"}, errors.New("the sum overflows")
	if err := step.Verify(nil, failure); err != nil {
		t.Error(err)
	}
	wantError(t, step.Verify(json.RawMessage(`{}`), nil), "got the result {}")
	wantError(t, step.Verify(nil, errors.New("another")), "overflow", "another")
	wantError(t, Step{}.Verify(nil, failure), "overflows")
}
