package celenv

import (
	"maps"
	"slices"
	"strings"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/overloads"

	"github.com/statusfold/statusfold/internal/library"
	"github.com/statusfold/statusfold/internal/value"
)

// Trace is what some expressions can read, so that nothing else need be decoded or reflected.
type Trace struct {
	Object, Members value.Reads
	// Folds says that `members` or `now` is used, which only aggregation has.
	Folds bool
	// Definitions are the variables and functions in use, each after those that it uses.
	Definitions []*Definition

	env       *Env
	variables map[*Definition]origins
	visits    int
}

// origins are the places in the input that a value may be, or may hold as items.
type origins []*value.Reads

func (o origins) or(more origins) origins {
	for _, origin := range more {
		if !slices.Contains(o, origin) {
			o = append(slices.Clip(o), origin)
		}
	}
	return o
}

func (o origins) field(name string) origins {
	fields := make(origins, len(o))
	for i, origin := range o {
		fields[i] = origin.Field(name)
	}
	return fields
}

func (o origins) readWhole() {
	for _, origin := range o {
		origin.Whole = true
	}
}

// Trace follows expressions whose results are used in full. It skips those that are nil.
func (env *Env) Trace(exprs ...*Expr) *Trace {
	t := &Trace{env: env, variables: map[*Definition]origins{}}
	for _, expr := range exprs {
		if expr != nil {
			t.expr(expr, make([]origins, len(expr.Parameters))).readWhole()
		}
	}
	return t
}

func (t *Trace) expr(expr *Expr, arguments []origins) origins {
	// Functions are followed anew for each call, which a rule could make exponential.
	const mostVisits = 200_000
	if t.visits += expr.steps; t.visits > mostVisits {
		t.Object.Whole, t.Members.Whole = true, true
		return nil
	}
	w := walk{Trace: t, ast: expr.AST, locals: map[string]origins{}}
	for i, parameter := range expr.Parameters {
		w.locals[parameter.Name] = arguments[i]
	}
	return w.visit(expr.AST.Expr())
}

func (t *Trace) use(d *Definition, arguments []origins) origins {
	found, known := t.variables[d]
	if !known || d.Function {
		found = t.expr(d.Expr, arguments)
	}
	if !known {
		t.variables[d], t.Definitions = found, append(t.Definitions, d)
	}
	return found
}

type walk struct {
	*Trace
	ast    *ast.AST
	locals map[string]origins
}

func (w walk) visit(e ast.Expr) origins {
	found := w.originsOf(e)
	// Where the type is lost, so is the knowledge of which fields are read.
	t := w.env.Types.ValueType(w.ast.GetType(e.ID()))
	for t.Element != nil {
		t = t.Element
	}
	if t.Kind == value.Any {
		found.readWhole()
		return nil
	}
	return found
}

func (w walk) originsOf(e ast.Expr) (found origins) {
	switch e.Kind() {
	case ast.IdentKind:
		return w.ident(e.AsIdent())
	case ast.SelectKind:
		if found = w.field(e.AsSelect().Operand(), e.AsSelect().FieldName()); e.AsSelect().IsTestOnly() {
			return nil
		}
	case ast.CallKind:
		return w.call(e.AsCall())
	case ast.ComprehensionKind:
		loop := e.AsComprehension()
		items, initial := w.visit(loop.IterRange()), w.visit(loop.AccuInit())
		inside := w.with(loop.AccuVar(), initial)
		stepped := inside.with(loop.IterVar(), items).visit(loop.LoopStep())
		return w.with(loop.AccuVar(), initial.or(stepped)).visit(loop.Result())
	case ast.ListKind:
		for _, item := range parts(e) {
			found = found.or(w.visit(item))
		}
	default:
		for _, part := range parts(e) {
			w.visit(part).readWhole()
		}
	}
	return found
}

func (w walk) with(name string, found origins) walk {
	w.locals = maps.Clone(w.locals)
	w.locals[name] = found
	return w
}

func (w walk) ident(name string) origins {
	if found, ok := w.locals[name]; ok {
		return found
	}
	name = strings.TrimPrefix(name, ".")
	w.Folds = w.Folds || name == Members || name == Now
	switch variable := w.env.variables[name]; {
	case name == Object:
		return origins{&w.Object}
	case name == Members:
		return origins{&w.Members}
	case variable != nil:
		return w.use(variable, nil)
	default:
		return nil
	}
}

func (w walk) field(operand ast.Expr, name string) origins {
	found, t := w.visit(operand), w.env.Types.ValueType(w.ast.GetType(operand.ID()))
	if t.Kind == value.Optional {
		t = t.Element
	}
	if t.Kind == value.Map {
		return found
	}
	return found.field(name)
}

func (w walk) call(call ast.CallExpr) (found origins) {
	name, args := call.FunctionName(), Arguments(call)
	if name == operators.OptSelect {
		field, _ := literalText(args[1])
		return w.field(args[0], field)
	}
	arguments := make([]origins, len(args))
	for i, arg := range args {
		arguments[i] = w.visit(arg)
	}
	if function := w.env.functions[name]; function != nil {
		return w.use(function, arguments)
	}
	for i, argument := range arguments {
		switch w.useOf(name, i) {
		case library.Reads:
			argument.readWhole()
		case library.Passes:
			found = found.or(argument)
		case library.Peeks:
		}
	}
	return found
}

func (w walk) useOf(function string, argument int) library.Use {
	if f := w.env.Library[function]; f != nil {
		return f.Use(argument)
	}
	switch function {
	case operators.Conditional, operators.Add, operators.Index, operators.OptIndex, "optional.of", "value", "or", "orValue":
		return library.Passes
	case overloads.Size, "hasValue":
		return library.Peeks
	default:
		return library.Reads
	}
}
