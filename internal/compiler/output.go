package compiler

import (
	"maps"
	"slices"
	"strings"

	"github.com/statusfold/statusfold/internal/celenv"
	"github.com/statusfold/statusfold/internal/library"
	"github.com/statusfold/statusfold/internal/limits"
	"github.com/statusfold/statusfold/internal/suggest"
	"github.com/statusfold/statusfold/internal/value"
	"github.com/statusfold/statusfold/rules"
)

const conditionsField = "conditions"

// output is a status field that a rule owns, or an object on the way to some.
type output struct {
	value.Field
	// path starts with "status".
	path     string
	owned    bool
	expr     *celenv.Expr
	children []*output
	// required are the fields that a schema marks, which are written even if nothing gives them a value.
	required []value.Field
}

func (o *output) child(name string) *output {
	if i := slices.IndexFunc(o.children, func(child *output) bool { return child.Name == name }); i >= 0 {
		return o.children[i]
	}
	return nil
}

func (c *compilation) newOutput(path string, field value.Field) *output {
	o := &output{Field: field, path: path}
	for _, inner := range field.Type.Fields {
		if c.rule.Schema.Status != nil && inner.Written == value.Always {
			o.required = append(o.required, inner)
		}
	}
	return o
}

// outputs returns the tree of the fields that the bindings name, and its leaves.
func (c *compilation) outputs(bindings []rules.Binding) (root *output, owned []*output) {
	root = c.newOutput("status", *c.types.object.Field("status"))
	for _, binding := range bindings {
		var want *value.Type
		leaf := c.claim(root, binding.Name)
		if leaf != nil {
			want, owned = leaf.Type, append(owned, leaf)
		}
		if expr := c.compile(binding.Expression, want); leaf != nil {
			leaf.expr = expr
		}
	}
	return root, owned
}

// claim adds a dotted path to the tree, and returns its end.
func (c *compilation) claim(node *output, path rules.Text) *output {
	if isCounter(path.Value) {
		c.failAt(path.Position(0), "%s belongs to reflected statuses, never to the hub's", path.Value)
		return nil
	}
	fields := c.statusPath(path)
	for _, field := range fields {
		if node.child(field.Name) == nil {
			node.children = append(node.children, c.newOutput(node.path+"."+field.Name, field))
		}
		if node = node.child(field.Name); node.owned {
			break
		}
	}
	switch {
	case fields == nil:
		return nil
	case node.owned || len(node.children) > 0:
		c.failAt(path.Position(0), "%s is set both whole and field by field", node.path)
		return nil
	}
	node.owned = true
	return node
}

func isCounter(name string) bool { return name == ownGeneration || name == templateGeneration }

// statusPath returns the fields along a dotted path under the status, or nil after a fault.
func (c *compilation) statusPath(path rules.Text) (fields []value.Field) {
	t, offset := c.types.status, 0
	for name := range strings.SplitSeq(path.Value, ".") {
		field := t.Field(name)
		switch {
		case name == "" || len(fields) == limits.Depth:
			c.failAt(path.Position(offset), "want a path such as loadBalancer.ingress")
			return nil
		case t.Kind == value.Any:
			field = &value.Field{Name: name, Type: t, Written: value.IfNotEmpty}
		case t.Kind == value.Map:
			field = &value.Field{Name: name, Type: t.Element}
		case field == nil:
			c.failAt(path.Position(offset), "%s has no field '%s'%s", t, name, suggest.Hint(name, t.FieldNames()))
			return nil
		}
		fields, t, offset = append(fields, *field), field.Type, offset+len([]rune(name))+1
	}
	return fields
}

// build returns a new object: the fields that the rule owns, and the rest from the prior or from what all agree on.
func (o *output) build(r *run, prior map[string]any, members []value.Value, agreed bool) (map[string]any, error) {
	built := make(map[string]any, max(len(prior), len(o.children)))
	if !agreed {
		maps.Copy(built, prior)
	} else if err := o.addAgreed(r, built, prior, members); err != nil {
		return nil, err
	}
	for _, child := range o.children {
		item, err := child.value(r, prior, members, agreed)
		switch {
		case err != nil:
			return nil, err
		case item == nil:
			delete(built, child.Name)
		default:
			built[child.Name] = item
		}
	}
	if o.path == "status" {
		delete(built, ownGeneration)
		delete(built, templateGeneration)
	} else if len(built) == 0 && o.Written != value.Always {
		return nil, nil
	}
	for i, field := range o.required {
		if built[field.Name] != nil {
			continue
		}
		if zero, _ := r.Encode(field.Type.Zero(), &o.required[i]); zero != nil { // A zero always encodes.
			built[field.Name] = zero
		}
	}
	return built, nil
}

// value returns the field's JSON, or nil if it is left out.
func (o *output) value(r *run, siblings map[string]any, members []value.Value, agreed bool) (any, error) {
	if !o.owned {
		prior, _ := siblings[o.Name].(map[string]any)
		built, err := o.build(r, prior, under(r, members, o.Name), agreed)
		if built == nil {
			return nil, err
		}
		return built, nil
	}
	v, err := r.eval(o.path, o.expr, o.Type)
	if err != nil {
		return nil, err
	}
	if o.path == "status."+conditionsField {
		object, _ := r.Bound()
		v = library.Stamp(&r.Context, v, object.Get("status").Get(conditionsField))
	}
	item, err := r.Encode(v, &o.Field)
	if err != nil {
		return nil, r.locate(err)
	}
	return item, nil
}
