package rules

import (
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/statusfold/statusfold/internal/limits"
	"github.com/statusfold/statusfold/internal/suggest"
)

// Parse reads the rules and mixins in a YAML or JSON file. Its documents may also be ConfigMaps whose data are
// such files, or Lists of them. Cases are passed over, so they may lie beside their rules. The name file is used in
// errors only.
//
// It reports all faults at once, as joined [*Error] values. Along with them it returns the rules whose match it
// could read, which tell the kinds that the file was meant for and must not be used otherwise.
func Parse(file string, data []byte) ([]Rule, error) {
	start := Position{File: file, Line: 1, Column: 1}
	if err := limits.Bytes("the rule file", len(data), limits.RuleFileBytes); err != nil {
		return nil, &Error{Position: start, Message: err.Error(), cause: limits.ErrExceeded}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if err != nil {
		return nil, &Error{Position: start, Message: "the file is neither UTF-8 nor UTF-16 with a byte-order mark"}
	}
	var errs []error
	found := reader{source: newSource(file, string(text), nil), errs: &errs}.stream(string(text))
	return found, errors.Join(errs...)
}

func (r reader) stream(text string) []Rule {
	var found []Rule
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); err != nil {
			if !errors.Is(err, io.EOF) {
				r.syntaxError(err)
			}
			return found
		}
		if root := document.Content[0]; !isNull(root) {
			if !r.withinLimits(root) {
				return found
			}
			found = append(found, r.document(root)...)
		}
	}
}

func (r reader) syntaxError(err error) {
	line, message := suggest.YAMLFault(err)
	if strings.HasPrefix(message, "mapping values are not allowed") {
		message += "; quote an expression that has ': ' in it"
	}
	r.fail(&yaml.Node{Line: line, Column: 1}, "invalid YAML: %s", message)
}

func (r reader) document(node *yaml.Node) []Rule {
	if node = resolve(node); node.Kind != yaml.MappingNode {
		r.fail(node, "want a StatusRule, a StatusMixin or a ConfigMap of them, which is a mapping")
		return nil
	}
	// A rule is read again, strictly, so faults of this first look are not kept.
	fields := reader{source: r.source, errs: new([]error)}.fields(node, "a document")
	if fields["kind"] == nil && fields["object"] != nil {
		return nil
	}
	switch kind := r.required(node, fields["kind"], "kind"); kind.Value {
	case "":
		return nil
	case "StatusRule", "StatusMixin":
		if rule := r.rule(node, kind.Value == "StatusMixin"); rule.Mixin || rule.Match.Kind != "" {
			return []Rule{rule}
		}
		return nil
	case "ConfigMap":
		return r.configMap(node)
	case "List", "ConfigMapList":
		var found []Rule
		for _, item := range r.items(fields["items"], "items") {
			found = append(found, r.document(item)...)
		}
		return found
	default:
		r.fail(kind.node, "want a StatusRule, a StatusMixin or a ConfigMap of them, got a %s", kind.Value)
		return nil
	}
}

func (r reader) configMap(node *yaml.Node) []Rule {
	if r.source.outer != nil {
		r.fail(node, "a ConfigMap holds rules, not another ConfigMap")
		return nil
	}
	fields := r.fields(node, "a ConfigMap")
	if binary := fields["binaryData"]; binary != nil && len(binary.Content) > 0 {
		r.fail(binary, "rule files belong under data, as UTF-8 text, not under binaryData")
	}
	var found []Rule
	for _, e := range r.entries(fields["data"], "data") {
		text := r.text(e.value, "the rule file "+e.key.Value)
		inner := reader{source: newSource(r.source.file, text.Value, &text), errs: r.errs}
		found = append(found, inner.stream(text.Value)...)
	}
	return found
}
