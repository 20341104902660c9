package celenv

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"

	"github.com/statusfold/statusfold/internal/value"
)

// A large fleet does not fit the processor's cache, so each pass over the members waits for memory. A column is the
// body of a loop over `members`, evaluated for each member right after it is decoded. The loop then reads one array.
type column struct {
	// text is the same for bodies that differ only in the name of the member.
	text string
	slot int
	body evaluator
}

// Columns are evaluated whether or not their loops run, so they are few and small.
const mostColumns, longestColumn = 32, 1000

// OpenColumns makes room for a fleet, each of whose members must then be given to [Frame.FillColumns].
func (f *Frame) OpenColumns(members int) {
	for i := range f.columns {
		f.cells[i] = f.Values(members)
	}
}

// FillColumns evaluates the columns for one member. An error is kept for the loop to meet.
func (f *Frame) FillColumns(row int, member value.Value) {
	for i := range f.columns {
		c := &f.columns[i]
		f.slots[c.slot] = member
		f.cells[i][row] = c.body(f)
	}
}

// column returns the index of the column for a loop's body, if the loop is over `members` and the body is simple.
func (p *planner) column(l *loop, body ast.Expr) (int, bool) {
	var text strings.Builder
	if l.member == "" || !p.spellSimple(&text, body, []string{l.member}) {
		return 0, false
	}
	i := slices.IndexFunc(p.columns, func(known column) bool { return known.text == text.String() })
	if i < 0 && len(p.columns) < mostColumns {
		i, p.columns = len(p.columns), append(p.columns, column{text.String(), l.slot, p.plan(body)})
	}
	return i, i >= 0
}

// spellSimple writes an expression out, and reports whether it only looks into the named values and compares them.
func (p *planner) spellSimple(text *strings.Builder, e ast.Expr, names []string) bool {
	var operands []ast.Expr
	switch e.Kind() {
	case ast.LiteralKind:
		fmt.Fprintf(text, "%T %#[1]v", e.AsLiteral())
	case ast.IdentKind:
		fmt.Fprint(text, "$", slices.Index(names, e.AsIdent()))
		return slices.Contains(names, e.AsIdent())
	case ast.SelectKind:
		fmt.Fprint(text, ".", e.AsSelect().FieldName(), " ", e.AsSelect().IsTestOnly())
		operands = parts(e)
	case ast.CallKind:
		if operands = Arguments(e.AsCall()); !p.spellCallee(text, e.AsCall().FunctionName()) {
			return false
		}
	default:
		return false
	}
	text.WriteString("(")
	defer text.WriteString(")")
	return text.Len() < longestColumn && !slices.ContainsFunc(operands, func(operand ast.Expr) bool { return !p.spellSimple(text, operand, names) })
}

func (p *planner) spellCallee(text *strings.Builder, name string) bool {
	text.WriteString(name)
	if function := p.functions[name]; function != nil {
		var parameters []string
		for _, parameter := range function.Parameters {
			parameters = append(parameters, parameter.Name)
		}
		return p.spellSimple(text, function.Expr.AST.Expr(), parameters)
	}
	return slices.Contains([]string{
		operators.LogicalAnd, operators.LogicalOr, operators.LogicalNot, operators.Conditional, operators.Equals, operators.NotEquals,
		operators.Less, operators.LessEquals, operators.Greater, operators.GreaterEquals, "present", "@condition", "@isTrue", "@isFalse",
	}, name)
}

// planTest plans the test of a loop, which has set the frame's row.
func (p *planner) planTest(l *loop, test ast.Expr) evaluator {
	if i, found := p.column(l, test); found {
		return func(f *Frame) value.Value { return f.cells[i][f.row] }
	}
	return p.plan(test)
}

// mappingTo is a map whose result is a column.
func (l *loop) mappingTo(column int) evaluator {
	return func(f *Frame) value.Value {
		members, _ := l.enter(f) // `members` is a list.
		if i := slices.IndexFunc(f.cells[column], value.Value.Failed); i >= 0 {
			return blame(f, f.cells[column][i], members[i])
		}
		return value.OfList(f.cells[column])
	}
}
