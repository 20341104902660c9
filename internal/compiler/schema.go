package compiler

import (
	"errors"
	"go/token"
	"maps"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/statusfold/statusfold/internal/library"
	"github.com/statusfold/statusfold/internal/suggest"
	"github.com/statusfold/statusfold/internal/value"
	"github.com/statusfold/statusfold/rules"
)

// typeSystem holds the types of one rule: those of its schema, and those of Kubernetes that it comes to name.
type typeSystem struct {
	*faults
	registry *value.Registry
	// pending has the schema's named types that are not resolved yet; resolving holds those under way.
	pending   map[string]*rules.Type
	resolving map[string]bool
	roots     []reflect.Type

	object, status, member, dependency *value.Type
}

// ObjectType returns the type of `object` in a rule whose mixins have been merged in.
func ObjectType(rule rules.Rule) (*value.Type, error) {
	types := newTypeSystem(rule, &faults{})
	return types.object, errors.Join(types.errs...)
}

func newTypeSystem(rule rules.Rule, report *faults) *typeSystem {
	s := &typeSystem{
		faults: report, registry: value.NewRegistry(), roots: namedRoots(),
		pending: map[string]*rules.Type{}, resolving: map[string]bool{},
	}
	// Names are reserved first, so that a type of Kubernetes that has the same one gives way.
	s.registry.Set(library.MemberTypeName, value.Scalar(value.Any))
	s.registry.Set(library.DependencyTypeName, value.Scalar(value.Any))
	for _, declared := range rule.Schema.Types {
		switch {
		case !token.IsIdentifier(declared.Name) || !token.IsExported(declared.Name):
			s.failAt(declared.Type.Position, "the name of a type starts with a capital letter, unlike '%s'", declared.Name)
		case s.registry.Named(declared.Name) != nil:
			s.failAt(declared.Type.Position, "the name '%s' is taken", declared.Name)
		default:
			s.registry.Set(declared.Name, value.Scalar(value.Any))
			s.pending[declared.Name] = declared.Type
		}
	}
	s.object = s.objectType(rule)
	for _, declared := range rule.Schema.Types {
		s.named(declared.Name)
	}
	s.status = s.object.Field("status").Type
	if conditions := s.status.Field("conditions"); conditions != nil && conditions.Type.Kind == value.List && conditions.Type.Element.Kind == value.Struct {
		s.registry.Alias(library.ConditionTypeName, conditions.Type.Element)
	}
	if condition := s.registry.Named(library.ConditionTypeName); condition != nil && rule.Schema.Status != nil {
		// A custom resource stores the 0 that says that no generation is observed yet.
		if observed := condition.Field(observedGeneration); observed != nil && observed.Written == value.IfNotEmpty {
			observed.Written = value.IfPresent
		}
	}
	s.member = value.StructOf(library.MemberTypeName, library.MemberFields(s.status)...)
	s.dependency = value.StructOf(library.DependencyTypeName, library.DependencyFields(s.registry.FromGo(reflect.TypeFor[metav1.LabelSelector]()))...)
	s.registry.Set(library.MemberTypeName, s.member)
	s.registry.Set(library.DependencyTypeName, s.dependency)
	return s
}

// objectType is the kind's Go type, with the schema's spec and status, if it has them, in place of its own.
func (s *typeSystem) objectType(rule rules.Rule) *value.Type {
	goType := goTypeOf(rule.Match)
	if goType == nil {
		if rule.Schema.Spec == nil && rule.Schema.Status == nil {
			s.failAt(rule.Position, "k8s.io/api has no kind %s in the group '%s', so the rule needs a schema; `schema: {status: any}` is the least",
				rule.Match.Kind, rule.Match.Group)
		}
		goType = reflect.TypeFor[metav1.PartialObjectMetadata]()
	}
	fields := slices.Clone(s.registry.FromGo(goType).Fields)
	for _, part := range []rules.Field{{Name: "spec", Type: rule.Schema.Spec}, {Name: "status", Type: rule.Schema.Status}} {
		isPart := func(field value.Field) bool { return field.Name == part.Name }
		if part.Type == nil && slices.ContainsFunc(fields, isPart) {
			continue
		}
		if part.Type == nil {
			part.Type = &rules.Type{Name: "object"}
		}
		field := s.field(part, "")
		if field.Type.Kind != value.Struct && field.Type.Kind != value.Any {
			s.failAt(part.Type.Position, "%s must be a mapping of fields, or any", part.Name)
		}
		fields = append(slices.DeleteFunc(fields, isPart), field)
	}
	return s.registry.Struct("Object", fields...)
}

// named returns the type of a name, or nil.
func (s *typeSystem) named(name string) *value.Type {
	if declared := s.pending[name]; declared != nil {
		s.define(name, declared)
	}
	// The checker also asks for every name that might be a variable.
	for s.registry.Named(name) == nil && len(s.roots) > 0 && token.IsExported(name) {
		s.registry.FromGo(s.roots[0])
		s.roots = s.roots[1:]
	}
	return s.registry.Named(name)
}

func (s *typeSystem) define(name string, declared *rules.Type) {
	if s.resolving[name] {
		s.failAt(declared.Position, "the type %s contains itself; use any for the inner one", name)
		return
	}
	s.resolving[name] = true
	if declared.Name == "object" {
		s.registry.Set(name, value.StructOf(name, s.fields(declared, name)...))
	} else {
		s.registry.Set(name, s.resolve(declared, name+"Item"))
	}
	delete(s.pending, name)
}

// resolve turns a written type into a real one. If it is a mapping of fields, it takes the given name.
func (s *typeSystem) resolve(written *rules.Type, name string) *value.Type {
	switch written.Name {
	case "object":
		return s.registry.Struct(name, s.fields(written, name)...)
	case "list":
		return value.ListOf(s.resolve(written.Element, name))
	case "map":
		return value.MapOf(s.resolve(written.Element, name))
	}
	if kind, ok := scalars()[written.Name]; ok {
		return value.Scalar(kind)
	}
	if t := s.named(written.Name); t != nil {
		return t
	}
	s.failAt(written.Position, "there is no type '%s'%s", written.Name,
		suggest.Hint(written.Name, slices.AppendSeq(s.registry.Names(), maps.Keys(scalars()))))
	return value.Scalar(value.Any)
}

func scalars() map[string]value.Kind {
	return map[string]value.Kind{
		"integer": value.Int, "number": value.Double, "string": value.String, "boolean": value.Bool,
		"timestamp": value.Timestamp, "quantity": value.Quantity, "intOrString": value.Any, "any": value.Any,
	}
}

func (s *typeSystem) fields(written *rules.Type, owner string) []value.Field {
	fields := make([]value.Field, len(written.Fields))
	for i, field := range written.Fields {
		fields[i] = s.field(field, owner)
	}
	return fields
}

func (s *typeSystem) field(written rules.Field, owner string) value.Field {
	const longestName = 100
	name := owner[:min(len(owner), longestName)] + strings.Map(func(r rune) rune {
		if token.IsIdentifier("_" + string(r)) {
			return r
		}
		return -1
	}, strings.ToUpper(written.Name[:min(1, len(written.Name))])+written.Name[min(1, len(written.Name)):])
	field := value.Field{Name: written.Name, Type: s.resolve(written.Type, name)}
	switch kind := field.Type.Kind; {
	case written.Type.Required:
		field.Written = value.Always
	case kind == value.String || kind == value.List || kind == value.Map:
		// An empty string would fail an enum or a pattern, and an empty list a minItems.
		field.Written = value.IfNotEmpty
	}
	return field
}
