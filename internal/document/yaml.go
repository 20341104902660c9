package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"

	"github.com/statusfold/statusfold/internal/limits"
)

// mostValues bounds the parser's memory, which is some 400 bytes for each key and its value however short they are.
// What kubectl writes reaches [limits.DocumentBytes] first.
const mostValues = 4_000_000

// valuesAtMost counts the marks that can start a value.
func valuesAtMost(text []byte) int {
	count := func(mark string) int { return bytes.Count(text, []byte(mark)) }
	return max(count("\n"), count("\r")) + count(",") + count("[") + count("{") + count("- ") + count("? ")
}

// fromYAML yields the documents in a text that starts at start, and reports whether the caller wants more.
func fromYAML(start Document, text []byte, yield func(Document, error) bool) bool {
	if valuesAtMost(text) > mostValues {
		return yield(start, start.Errorf("%w: the document has more than %d million lines and items; give it as JSON",
			limits.ErrExceeded, mostValues/1_000_000))
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var node yaml.Node
		if err := decoder.Decode(&node); err != nil {
			return errors.Is(err, io.EOF) || yield(start, syntaxError(start, err))
		}
		root := node.Content[0]
		if root.ShortTag() == "!!null" {
			continue
		}
		c := converter{start: start, json: make([]byte, 0, len(text))}
		document := c.at(root)
		err := c.value(root, 1)
		if err == nil {
			document.JSON = c.json
		}
		if !yield(document, err) {
			return false
		}
	}
}

func syntaxError(at Document, err error) error {
	line, message := 1, strings.TrimPrefix(err.Error(), "yaml: ")
	if _, err := fmt.Sscanf(message, "line %d:", &line); err == nil {
		_, message, _ = strings.Cut(message, ": ")
	}
	at.Line += line - 1
	if strings.HasPrefix(message, "exceeded max depth") {
		return at.Errorf("%w", errTooDeep)
	}
	return at.Errorf("neither YAML nor JSON: %s", message)
}

// converter writes YAML nodes as JSON. Going by nodes keeps timestamps and large integers as they are written.
type converter struct {
	start Document
	json  []byte
	// merged counts the work of merge keys, which may be great and yet write nothing.
	merged int
}

func (c *converter) at(node *yaml.Node) Document {
	return Document{File: c.start.File, Line: c.start.Line + node.Line - 1}
}

func (c *converter) withinLimits(depth int) error {
	if depth > limits.Depth {
		return c.start.Errorf("%w", errTooDeep)
	}
	if err := limits.Bytes("the document, with its aliases expanded,", max(len(c.json), c.merged), limits.DocumentBytes); err != nil {
		return c.start.Errorf("%w", err)
	}
	return nil
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func (c *converter) value(node *yaml.Node, depth int) error {
	if node = resolve(node); node.Kind == yaml.ScalarNode {
		if err := c.scalar(node); err != nil {
			return err
		}
		return c.withinLimits(0)
	}
	if err := c.withinLimits(depth); err != nil {
		return err
	}
	if node.Kind == yaml.MappingNode {
		return c.mapping(node, depth)
	}
	c.json = append(c.json, '[')
	for i, item := range node.Content {
		c.separate(i)
		if err := c.value(item, depth+1); err != nil {
			return err
		}
	}
	c.json = append(c.json, ']')
	return nil
}

func (c *converter) separate(index int) {
	if index > 0 {
		c.json = append(c.json, ',')
	}
}

type entry struct {
	key   string
	value *yaml.Node
}

func (c *converter) mapping(node *yaml.Node, depth int) error {
	entries, err := c.entries(node, depth)
	if err != nil {
		return err
	}
	isCondition := slices.ContainsFunc(entries, func(e entry) bool { return e.key == "type" })
	c.json = append(c.json, '{')
	for i, e := range entries {
		c.separate(i)
		c.quote(e.key)
		c.json = append(c.json, ':')
		// A condition's `status: True` is the text "True", though YAML takes it for a boolean.
		if isCondition && e.key == "status" && (e.value.Value == "True" || e.value.Value == "False") {
			c.quote(e.value.Value)
		} else if err := c.value(e.value, depth+1); err != nil {
			return err
		}
	}
	c.json = append(c.json, '}')
	return nil
}

// entries returns a mapping's own entries, then those of its merge keys that it does not override.
func (c *converter) entries(node *yaml.Node, depth int) ([]entry, error) {
	entries := make([]entry, 0, len(node.Content)/2)
	var inherited []entry
	seen := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		switch key, value := resolve(pair[0]), resolve(pair[1]); {
		case key.Kind != yaml.ScalarNode:
			return nil, c.at(key).Errorf("a key must be text; is this a template that is not yet rendered?")
		case key.Tag == "!!merge":
			more, err := c.merge(value, depth+1)
			if err != nil {
				return nil, err
			}
			inherited = append(inherited, more...)
		case seen[key.Value]:
			return nil, c.at(key).Errorf("the key %q is given twice; documents need a line of --- between them", key.Value)
		default:
			seen[key.Value] = true
			entries = append(entries, entry{key.Value, value})
		}
	}
	for _, e := range inherited {
		if !seen[e.key] {
			seen[e.key] = true
			entries = append(entries, e)
		}
	}
	return entries, nil
}

func (c *converter) merge(node *yaml.Node, depth int) ([]entry, error) {
	const entryBytes = 16
	sources := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		sources = node.Content
	}
	var all []entry
	for _, source := range sources {
		if source = resolve(source); source.Kind != yaml.MappingNode {
			return nil, c.at(source).Errorf("<< merges only mappings")
		}
		if err := c.withinLimits(depth); err != nil {
			return nil, err
		}
		entries, err := c.entries(source, depth)
		if err != nil {
			return nil, err
		}
		c.merged += entryBytes * (1 + len(entries))
		all = append(all, entries...)
	}
	return all, nil
}

// yaml11Booleans are booleans to kubectl, and text to later YAML.
var yaml11Booleans = map[string]bool{
	"yes": true, "Yes": true, "YES": true, "on": true, "On": true, "ON": true,
	"no": false, "No": false, "NO": false, "off": false, "Off": false, "OFF": false,
}

func (c *converter) scalar(node *yaml.Node) error {
	switch node.ShortTag() {
	case "!!null":
		c.json = append(c.json, "null"...)
	case "!!bool", "!!int", "!!float":
		return c.literal(node)
	default:
		if truth, found := yaml11Booleans[node.Value]; found && node.Style == 0 {
			c.json = strconv.AppendBool(c.json, truth)
		} else {
			c.quote(node.Value)
		}
	}
	return nil
}

// literal writes a number or a boolean. A decimal integer keeps its digits, however many.
func (c *converter) literal(node *yaml.Node) error {
	digits := strings.TrimPrefix(node.Value, "-")
	if digits != "" && digits[0] != '0' && strings.Trim(digits, "0123456789") == "" {
		c.json = append(c.json, node.Value...)
		return nil
	}
	var value any
	if err := node.Decode(&value); err != nil {
		return c.at(node).Errorf("%w", err)
	}
	text, err := json.Marshal(value)
	if err != nil {
		return c.at(node).Errorf("JSON has no number %s; quote it if it is text", node.Value)
	}
	c.json = append(c.json, text...)
	return nil
}

func (c *converter) quote(text string) {
	// The only error is invalid UTF-8, which the YAML parser has already refused.
	c.json, _ = jsontext.AppendQuote(c.json, text)
}
