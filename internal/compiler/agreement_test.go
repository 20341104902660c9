package compiler_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/conformance"
	"github.com/statusfold/statusfold/internal/celenv"
	"github.com/statusfold/statusfold/internal/compiler"
	"github.com/statusfold/statusfold/internal/value"
	"github.com/statusfold/statusfold/rules"
)

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func foldOf(object map[string]any, members []statusfold.Member) compiler.Fold {
	return compiler.Fold{
		Object: object, Now: time.Unix(1e9, 0),
		Count: len(members), Member: func(i int) compiler.Member { return compiler.Member(members[i]) },
	}
}

// outcome is a value as it would be written, or the cause of an error.
func outcome(f *celenv.Frame, v value.Value) string {
	encoded, err := f.Encode(v, &value.Field{Type: value.Scalar(value.Any)})
	if v.Failed() {
		err = v.Err()
	}
	if placed, ok := errors.AsType[*celenv.PlacedError](err); ok {
		err = placed.Err
	}
	if err == nil {
		return string(must(json.Marshal(encoded)))
	}
	// The two word these differently.
	for _, cause := range []string{"no such overload", "out of"} {
		if strings.Contains(err.Error(), cause) {
			return "error: " + cause
		}
	}
	return "error: " + err.Error()
}

// agree holds the fast path on projected input against the interpreter on whole input, and returns the outcomes.
func agree(t *testing.T, program *compiler.Program, fold compiler.Fold) map[string]string {
	t.Helper()
	fast := map[string]string{}
	if program.EachField(t.Context(), fold, false, func(path string, f *celenv.Frame, _ *celenv.Env, expr *celenv.Expr) {
		fast[path] = outcome(f, expr.Eval(f))
	}) != nil {
		return nil
	}
	if failure := program.EachField(t.Context(), fold, true, func(path string, f *celenv.Frame, env *celenv.Env, expr *celenv.Expr) {
		if slow := outcome(f, (&reference{frame: f, env: env}).eval(expr)); slow != fast[path] {
			t.Errorf("%s: %s\nthe fast path gives   %s\nthe interpreter gives %s", path, expr.Text, fast[path], slow)
		}
	}); failure != nil && !errors.Is(failure.Err, compiler.ErrInvalidInput) {
		t.Error(failure.Err)
	}
	return fast
}

func TestEmbeddedRulesAgreeWithTheInterpreter(t *testing.T) {
	t.Parallel()
	engine, base := must(statusfold.New()), must(celenv.NewBase())
	programs, compared := map[string]*compiler.Program{}, 0
	for _, c := range must(conformance.Suite()) {
		info, _ := engine.Rule(c.Steps[0].Object.GroupVersionKind())
		if c.Operation != conformance.Aggregate {
			continue
		}
		if programs[info.Rule.Name] == nil {
			programs[info.Rule.Name] = must(compiler.Compile(base, info.Merged, rules.Rule{}))
		}
		for _, step := range c.Steps {
			if members, err := step.Reflected(t.Context(), engine); err == nil {
				compared += len(agree(t, programs[info.Rule.Name], foldOf(step.Object.Object, members)))
			}
		}
	}
	if len(programs) != len(engine.Rules()) || compared < 1000 {
		t.Errorf("only %d rules and %d fields were compared", len(programs), compared)
	}
}

const randomRule = `apiVersion: statusfold.io/v1alpha1
kind: StatusRule
metadata: {name: random}
spec:
  match: {group: example.com, kind: Worker}
  schema:
    status: {n: integer, s: string, b: boolean, l: list<integer>, d: map<integer>, free: any, conditions: list<Condition>, out: any}
  variables: {total: "members.sum(m, m.status.n)", risky: "10 / total"}
  functions: {"twice(n integer)": n * 2}
  aggregate:
    status: {out: %q}
`

// grammar has the forms of each type: Int, Bool, String, List and Member. A leaf comes first. Within a loop over
// members $m is bound, and within one over a list $x.
var grammar = map[string][]string{
	"I": {
		"$m.status.n", "0", "1", "3", "$x", "$x", "9223372036854775807", "total", "risky", "object.status.n", "$m.status.d['a']", "$m.status.d.b",
		"(<I> + <I>)", "(<I> - <I>)", "(<I> / <I>)", "twice(<I>)", "(<B> ? <I> : <I>)", "size(<L>)", "size(<S>)", "<L>[<I>]", "int(<S>)",
		"<L>.sum()", "<L>.min()", "max(<I>, <I>)", "<M>.sum(m, <I>)", "<M>.max(m, <I>)", "<M>.count(m, <B>)", "<L>.find(x, <B>)",
		"<I>.orElse(<I>)", "<I>.onlyIf(<B>)", "$m.status.?n.orValue(<I>)", "cel.bind(x, <I>, <I>)", "<M>.minBy(m, <I>).status.n",
		"{'a': <I>, 'b': <I>}[<S>]", "$m.status.with({n: <I>}).n", "int($m.status.free + <I>)",
	},
	"B": {
		"$m.status.b", "true", "false", "$m.current", "$m.reported", "has($m.status.n)", "$m.status.isTrue('Ready')",
		"(<B> && <B>)", "(<B> || <B>)", "(!<B>)", "(<I> < <I>)", "(<I> >= <I>)", "(<I> == <I>)", "(<S> != <S>)", "(<S> < <S>)", "(<L> == <L>)",
		"(<I> in <L>)", "(<S> in $m.status.d)", "present(<I>)", "<M>.all(m, <B>)", "<M>.exists(m, <B>)", "<L>.exists_one(x, <B>)",
		"<S>.matches('^[a-e]')", "<S>.startsWith(<S>)", "($m.status.free == <I>)", "($m.status.free && <B>)", "(type($m.status.free) == int)",
		"$m.status.isFalse(<S>)",
	},
	"S": {
		"$m.status.s", "'a'", "'7'", "'Ready'", "$m.name", "(<S> + <S>)", "string(<I>)", "(<B> ? <S> : <S>)", "<M>.names()", "<M>.agreed(m, <S>)",
		"<M>.conditionAll(<S>).status", "<M>.conditionAny('Ready').message", "$m.status.condition(<S>).reason", "<M>.map(m, <S>).precedence(['a', 'b'], <S>)",
	},
	"L": {
		"$m.status.l", "[1, 2]", "[<I>, <I>]", "(<L> + <L>)", "<M>.map(m, <I>)", "<M>.map(m, <B>, <I>)", "<L>.map(x, <I>)", "<L>.filter(x, <B>)",
		"<M>.flatMap(m, <L>)", "<L>.sortBy(x, <I>)", "<L>.distinct()", "<L>.take(<I>)", "$m.status.d.map(k, $m.status.d[k])",
		"<L>.groupBy(x, <B>).map(g, g.sum())", "[?$m.status.?n, <I>]",
	},
	"M": {"members", "members", "<M>.filter(m, <B>)", "<M>.sortBy(m, <I>)"},
}

var hole = regexp.MustCompile(`<[IBSLM]>`)

func expand(r *rand.Rand, kind string, depth int) string {
	forms := grammar[kind]
	form := forms[r.IntN(len(forms))]
	for depth == 0 && hole.MatchString(form) {
		form = forms[r.IntN(len(forms))]
	}
	return hole.ReplaceAllStringFunc(form, func(inner string) string { return expand(r, inner[1:2], depth-1) })
}

func randomStatus(r *rand.Rand) json.RawMessage {
	var fields []string
	for _, choices := range [][]string{
		{`"n":0`, `"n":2`, `"n":-1`, `"n":null`}, {`"s":"a"`, `"s":"b"`, `"s":"12"`}, {`"b":true`, `"b":false`},
		{`"l":[]`, `"l":[3,0,3]`}, {`"d":{"b":2,"a":0}`}, {`"free":1`, `"free":true`, `"free":"a"`},
		{`"conditions":[{"type":"Ready","status":"True"}]`, `"conditions":[{"type":"a","status":"False"},{"type":"Ready","status":"False","reason":"Down"}]`},
	} {
		if i := r.IntN(len(choices) + 1); i < len(choices) {
			fields = append(fields, choices[i])
		}
	}
	return json.RawMessage("{" + strings.Join(fields, ",") + "}")
}

func TestRandomExpressionsAgreeWithTheInterpreter(t *testing.T) {
	t.Parallel()
	base, r := must(celenv.NewBase()), rand.New(rand.NewPCG(1, 2))
	results, failures := 0, 0
	for range 1000 {
		body := strings.ReplaceAll(expand(r, []string{"I", "B", "S", "L"}[r.IntN(4)], 1+r.IntN(4)), "$", "")
		rule := must(rules.Parse("random.yaml", fmt.Appendf(nil, randomRule, "cel.bind(x, 2, members.map(m, "+body+"))")))[0]
		program, err := compiler.Compile(base, rule, rule)
		if err != nil {
			t.Fatal(err)
		}
		for range 4 {
			members := make([]statusfold.Member, 1+r.IntN(3))
			for i := range members {
				members[i] = statusfold.Member{ClusterName: string(rune('a' + i)), Status: randomStatus(r), Stale: r.IntN(8) == 0}
			}
			if got := agree(t, program, foldOf(map[string]any{}, members))["status.out"]; strings.HasPrefix(got, "error") {
				failures++
			} else if got != "" {
				results++
			}
		}
	}
	if results < 2000 || failures < 200 {
		t.Errorf("%d results and %d errors are too few to tell", results, failures)
	}
}
