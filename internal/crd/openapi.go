package crd

import (
	"maps"
	"slices"
)

// typeName spells a schema's type as a rule does, but for what is inside a list, a map or an object.
func typeName(s *openAPI) string {
	switch {
	case s.XIntOrString:
		return "intOrString"
	case s.Type == "":
		return "any"
	case s.Type == "string" && s.Format == "date-time":
		return "timestamp"
	case s.Type == "array":
		return "list"
	case s.Type == "object" && s.AdditionalProperties != nil && s.AdditionalProperties.Schema != nil:
		return "map"
	default:
		return s.Type
	}
}

// property returns the schema of a field, or nil if an API server would prune it.
func property(s *openAPI, name string) *openAPI {
	if found, ok := s.Properties[name]; ok {
		return &found
	}
	if s.XEmbeddedResource && (name == "apiVersion" || name == "kind" || name == "metadata") {
		return &openAPI{}
	}
	return otherProperties(s)
}

// otherProperties returns the schema of the fields that an object does not name, or nil if they are pruned.
func otherProperties(s *openAPI) *openAPI {
	switch extra := s.AdditionalProperties; {
	case extra != nil && extra.Schema != nil:
		return extra.Schema
	case extra != nil && extra.Allows, s.XPreserveUnknownFields != nil && *s.XPreserveUnknownFields, typeName(s) == "any":
		return &openAPI{}
	default:
		return nil
	}
}

func propertyNames(s *openAPI) []string { return slices.Sorted(maps.Keys(s.Properties)) }

func items(s *openAPI) *openAPI {
	if s.Items == nil || s.Items.Schema == nil {
		return &openAPI{}
	}
	return s.Items.Schema
}
