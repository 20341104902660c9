package rules

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/statusfold/statusfold/internal/limits"
	"github.com/statusfold/statusfold/internal/suggest"
)

// mostErrors keeps the report on a file that is no rule file at all readable.
const mostErrors = 50

// reader walks YAML nodes and gathers every fault, so that an author sees them all at once.
type reader struct {
	source *source
	errs   *[]error
}

func (r reader) at(node *yaml.Node) Position { return r.source.position(node.Line, node.Column) }

func (r reader) fail(node *yaml.Node, format string, args ...any) {
	if len(*r.errs) < mostErrors {
		*r.errs = append(*r.errs, &Error{Position: r.at(node), Message: fmt.Sprintf(format, args...)})
	}
}

func resolve(node *yaml.Node) *yaml.Node {
	for node != nil && node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node == nil || resolve(node).ShortTag() == "!!null" }

// withinLimits refuses a document that its aliases make huge, endless or too deep, before anything follows them.
func (r reader) withinLimits(document *yaml.Node) bool {
	size := 0
	var walk func(node *yaml.Node, depth int) bool
	walk = func(node *yaml.Node, depth int) bool {
		node = resolve(node)
		size += 1 + len(node.Value)
		return size <= 2*limits.RuleFileBytes && depth <= limits.Depth &&
			!slices.ContainsFunc(node.Content, func(child *yaml.Node) bool { return !walk(child, depth+1) })
	}
	if walk(document, 0) {
		return true
	}
	*r.errs = append(*r.errs, &Error{Position: r.at(document), cause: limits.ErrExceeded, Message: fmt.Sprintf(
		"%v: with its aliases expanded, the document is too large or nested more than %d deep", limits.ErrExceeded, limits.Depth)})
	return false
}

type entry struct{ key, value *yaml.Node }

// entries returns a mapping's entries in order, with merge keys applied.
func (r reader) entries(node *yaml.Node, what string) []entry {
	if isNull(node) {
		return nil
	}
	if node = resolve(node); node.Kind != yaml.MappingNode {
		r.fail(node, "%s must be a mapping", what)
		return nil
	}
	var own, merged []entry
	seen := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		switch key := resolve(pair[0]); {
		case key.ShortTag() == "!!merge":
			merged = append(merged, r.merged(pair[1], what)...)
		case key.Kind != yaml.ScalarNode:
			r.fail(key, "a key of %s must be text", what)
		case seen[key.Value]:
			r.fail(key, "%s has '%s' twice", what, key.Value)
		default:
			seen[key.Value] = true
			own = append(own, entry{key, resolve(pair[1])})
		}
	}
	for _, e := range merged {
		if !seen[e.key.Value] {
			seen[e.key.Value] = true
			own = append(own, e)
		}
	}
	return own
}

func (r reader) merged(node *yaml.Node, what string) []entry {
	if resolve(node).Kind != yaml.SequenceNode {
		return r.entries(node, what)
	}
	var all []entry
	for _, item := range resolve(node).Content {
		all = append(all, r.entries(item, what)...)
	}
	return all
}

// fields returns a mapping's values by key. If any keys are named as known, others are faults.
func (r reader) fields(node *yaml.Node, what string, known ...string) map[string]*yaml.Node {
	fields := map[string]*yaml.Node{}
	for _, e := range r.entries(node, what) {
		if len(known) > 0 && !slices.Contains(known, e.key.Value) {
			hint := suggest.Hint(e.key.Value, known)
			if hint == "" {
				hint = "; it has " + strings.Join(known, ", ")
			}
			r.fail(e.key, "%s has no field '%s'%s", what, e.key.Value, hint)
		}
		if !isNull(e.value) {
			fields[e.key.Value] = e.value
		}
	}
	return fields
}

func (r reader) items(node *yaml.Node, what string) []*yaml.Node {
	if node == nil {
		return nil
	}
	if node.Kind != yaml.SequenceNode {
		r.fail(node, "%s must be a list", what)
		return nil
	}
	return node.Content
}

// text takes a scalar as it is written, so that `replicas: 0` is the expression 0.
func (r reader) text(node *yaml.Node, what string) Text {
	switch node = resolve(node); {
	case node == nil:
		return Text{}
	case node.Kind != yaml.ScalarNode:
		r.fail(node, "%s must be text; quote an expression that starts with [ or { or has ': ' in it", what)
		return Text{}
	case node.Style&yaml.TaggedStyle != 0 && node.Tag != "!!str":
		r.fail(node, "YAML reads the ! that %s starts with as a tag; put it in quotes", what)
		return Text{}
	}
	text := Text{Value: node.Value, source: r.source, node: node}
	if r.source.startsWithBang(node) {
		r.fail(node, "YAML drops the ! that %s starts with; put it in quotes", what)
	}
	return text
}

// startsWithBang finds `! x`, which YAML reads as x with an empty tag: the opposite of what was meant.
func (s *source) startsWithBang(node *yaml.Node) bool {
	if node.Line > len(s.lines) || node.Style&yaml.TaggedStyle != 0 {
		return false
	}
	column := 0
	for _, r := range s.lines[node.Line-1] {
		if column++; column == node.Column {
			return r == '!'
		}
	}
	return false
}

// required is text for a value that must not be blank.
func (r reader) required(parent, node *yaml.Node, what string) Text {
	if node = resolve(node); node == nil || node.Kind == yaml.ScalarNode && node.Style&yaml.TaggedStyle == 0 && strings.TrimSpace(node.Value) == "" {
		r.fail(parent, "%s is missing", what)
		return Text{}
	}
	return r.text(node, what)
}

func (r reader) texts(node *yaml.Node, what string) []Text {
	var texts []Text
	for _, item := range r.items(node, what) {
		texts = append(texts, r.required(item, item, "an item of "+what))
	}
	return texts
}

func (r reader) bindings(node *yaml.Node, what string) []Binding {
	if node != nil && node.Kind == yaml.SequenceNode {
		r.fail(node, "%s must be a mapping of `name: expression`", what)
		return nil
	}
	var bindings []Binding
	for _, e := range r.entries(node, what) {
		bindings = append(bindings, Binding{
			Name:       r.text(e.key, "a name"),
			Expression: r.required(e.key, e.value, "the expression for "+e.key.Value),
		})
	}
	return bindings
}

// oneOf checks that a text, if given, is one of the choices.
func (r reader) oneOf(text Text, what string, choices ...string) {
	if text.node != nil && !slices.Contains(choices, text.Value) {
		r.fail(text.node, "%s must be one of %s, not '%s'", what, strings.Join(choices, ", "), text.Value)
	}
}
