package rules

import (
	"go/token"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/statusfold/statusfold/internal/limits"
)

func (r reader) schema(node *yaml.Node) Schema {
	fields := r.fields(node, "schema", "types", "spec", "status")
	return Schema{
		Types:  r.typedFields(fields["types"], "schema.types"),
		Spec:   r.fieldType(fields["spec"]),
		Status: r.fieldType(fields["status"]),
	}
}

func (r reader) typedFields(node *yaml.Node, what string) []Field {
	var fields []Field
	for _, e := range r.entries(node, what) {
		if isNull(e.value) {
			r.fail(e.key, "the type of %s is missing", e.key.Value)
			continue
		}
		fields = append(fields, Field{Name: e.key.Value, Type: r.fieldType(e.value)})
	}
	return fields
}

// fieldType reads a type's name, a mapping of fields, or a list of one such type.
func (r reader) fieldType(node *yaml.Node) *Type {
	switch node = resolve(node); {
	case node == nil:
		return nil
	case node.Kind == yaml.MappingNode:
		return &Type{Name: "object", Fields: r.typedFields(node, "a type"), Position: r.at(node)}
	case node.Kind == yaml.SequenceNode && len(node.Content) == 1:
		return &Type{Name: "list", Element: r.fieldType(node.Content[0]), Position: r.at(node)}
	default:
		return r.typeName(node, node.Value, 0)
	}
}

func (r reader) typeName(node *yaml.Node, text string, depth int) *Type {
	name, required := strings.CutSuffix(strings.TrimSpace(text), "!")
	t := &Type{Name: name, Required: required, Position: r.at(node)}
	container, rest, _ := strings.Cut(name, "<")
	element, closed := strings.CutSuffix(rest, ">")
	switch {
	case closed && (container == "list" || container == "map") && depth < limits.Depth:
		t.Name, t.Element = container, r.typeName(node, element, depth+1)
	case !token.IsIdentifier(name) || name == "list" || name == "map" || name == "object":
		r.fail(node, "want a type such as integer, string!, list<Condition> or map<string>, got '%s'", text)
	}
	return t
}
