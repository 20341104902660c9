package value

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/statusfold/statusfold/internal/limits"
)

// FuzzDecode holds the scanner and the projection against encoding/json: whole and untyped, whole and typed, and skipped.
func FuzzDecode(f *testing.F) {
	for _, seed := range []string{
		`{"phase":"Running","startTime":"2026-03-02T10:00:00Z","conditions":[{"type":"Ready","status":"True","observedGeneration":12}]}`,
		`{"containerStatuses":[{"restartCount":3,"ready":true,"state":{"running":{"startedAt":"2026-03-02T11:00:00.5+01:00"}},"allocatedResources":{"cpu":"1.5"}}]}`,
		` { "b" : [ 1.5e3 , -0 , null , 9007199254740993 ] , "a" : "\u00e9\ud83d\ude00\n é" , "b" : {} } `,
		`{"ph\u0061se":"a","phase":null}`, `{"observedGeneration":01}`, `{"a":"\x"}`, `{"a":1,}`, `[1 2]`, `{"a":tru}`, "{\"a\":\"\x01\"}", "{\"a\":\"\xff\"}",
		`{"startTime":"2026-02-30T10:00:00Z"}`, `{"startTime":"2024-02-29T23:59:59Z"}`, `{"observedGeneration":1234567890123}`, `{"phase"`, `{}x`, "{}\x00",
	} {
		f.Add([]byte(seed))
	}
	pod := NewRegistry().FromGo(reflect.TypeFor[corev1.PodStatus]())
	whole := []*Projection{Project(Scalar(Any), &Reads{Whole: true}), Project(pod, &Reads{Whole: true})}
	skipping := Project(StructOf("Empty"), &Reads{})
	f.Fuzz(func(t *testing.T, data []byte) {
		var arena Arena
		var decoder Decoder
		arena.Grant(t.Context(), math.MaxInt, math.MaxInt)
		valid := json.Valid(data)
		if _, err := decoder.Decode(&arena, append(append([]byte(`{"unread":[`), data...), "]}"...), skipping); valid && err != nil && !errors.Is(err, limits.ErrExceeded) {
			t.Fatalf("skipping refuses valid JSON: %v", err)
		}
		if _, err := decoder.Decode(&arena, data, skipping); !valid && err == nil {
			t.Fatal("skipping accepts invalid JSON")
		}
		var generic any
		reader := json.NewDecoder(bytes.NewReader(data))
		reader.UseNumber()
		valid = valid && reader.Decode(&generic) == nil
		for _, p := range whole {
			got, err := decoder.Decode(&arena, data, p)
			if err != nil {
				// Of a key that is given twice encoding/json keeps the last, and only the first may be wrong.
				if again, _ := json.Marshal(generic); valid && len(again) == len(data) && !errors.Is(err, limits.ErrExceeded) {
					if _, other := arena.Convert(generic, p); other == nil && bytes.Equal(again, data) {
						t.Fatalf("refused: %v", err)
					}
				}
				continue
			}
			if !valid {
				t.Fatal("invalid JSON is accepted")
			}
			if want, err := arena.Convert(generic, p); err != nil || !arena.Equal(got, want) {
				t.Fatalf("as %s it differs from what encoding/json reads: %v", p.typ, err)
			}
		}
	})
}
