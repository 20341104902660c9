package rules

import (
	"cmp"
	"strings"

	"go.yaml.in/yaml/v3"
)

func (r reader) rule(node *yaml.Node, mixin bool) Rule {
	fields := r.fields(node, "a rule", "apiVersion", "kind", "metadata", "spec")
	r.oneOf(r.required(node, fields["apiVersion"], "apiVersion"), "apiVersion", APIVersion)
	metadata := r.fields(fields["metadata"], "metadata", "name", "namespace", "labels", "annotations")
	spec := r.fields(fields["spec"], "spec",
		"match", "extend", "mixins", "schema", "variables", "functions", "aggregate", "reflect", "health", "dependencies")
	extend := r.text(spec["extend"], "extend")
	extend.Value = strings.ToLower(extend.Value)
	r.oneOf(extend, "extend", "true", "false")

	rule := Rule{
		Name:         r.required(node, metadata["name"], "metadata.name").Value,
		Mixin:        mixin,
		Extend:       extend.Value == "true",
		Mixins:       r.texts(spec["mixins"], "mixins"),
		Schema:       r.schema(spec["schema"]),
		Variables:    r.bindings(spec["variables"], "variables"),
		Functions:    r.functions(spec["functions"]),
		Aggregate:    r.aggregate(spec["aggregate"]),
		Keep:         r.texts(r.fields(spec["reflect"], "reflect", "keep")["keep"], "reflect.keep"),
		Health:       r.health(spec["health"]),
		Dependencies: r.texts(spec["dependencies"], "dependencies"),
		Position:     r.at(node),
		Source:       render(node),
	}
	switch misplaced := cmp.Or(spec["match"], spec["extend"]); {
	case !mixin:
		rule.Match = r.match(node, spec["match"])
	case misplaced != nil:
		r.fail(misplaced, "a StatusMixin has neither match nor extend")
	}
	return rule
}

func render(node *yaml.Node) string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	if encoder.Encode(node) != nil || encoder.Close() != nil {
		return ""
	}
	return text.String()
}

func (r reader) match(rule, node *yaml.Node) Match {
	fields := r.fields(node, "match", "group", "kind", "versions")
	match := Match{
		Group: r.text(fields["group"], "match.group").Value,
		Kind:  r.required(cmp.Or(node, rule), fields["kind"], "spec.match.kind").Value,
	}
	if strings.Contains(match.Group, "/") {
		r.fail(fields["group"], "match.group is the group alone; versions go in match.versions")
	}
	for _, version := range r.texts(fields["versions"], "match.versions") {
		match.Versions = append(match.Versions, version.Value)
	}
	return match
}

func (r reader) aggregate(node *yaml.Node) *Aggregate {
	if node == nil {
		return nil
	}
	fields := r.fields(node, "aggregate", "when", "status", "rest")
	rest := r.text(fields["rest"], "aggregate.rest")
	r.oneOf(rest, "aggregate.rest", string(RestKeep), string(RestAgreed))
	return &Aggregate{
		When:   r.text(fields["when"], "aggregate.when"),
		Status: r.bindings(fields["status"], "aggregate.status"),
		Rest:   Rest(rest.Value),
	}
}

func (r reader) health(node *yaml.Node) *Health {
	if node == nil {
		return nil
	}
	fields := r.fields(node, "health", "states", "healthy", "rollout")
	health := &Health{
		Healthy: r.text(fields["healthy"], "health.healthy"),
		Rollout: r.bindings(fields["rollout"], "health.rollout"),
	}
	for _, count := range health.Rollout {
		r.oneOf(count.Name, "a rollout count", "desired", "updated", "ready", "available", "outdated")
	}
	for i, item := range r.items(fields["states"], "health.states") {
		if i > 0 && health.States[i-1].When.node == nil {
			r.fail(item, "this state is never reached, since the one before it has no `when`")
		}
		health.States = append(health.States, r.state(item))
	}
	return health
}

func (r reader) state(node *yaml.Node) State {
	fields := r.fields(node, "a state", "when", "state", "message")
	state := State{State: r.required(node, fields["state"], "state"), Message: r.text(fields["message"], "message")}
	r.oneOf(state.State, "state", "Healthy", "Progressing", "Degraded", "Suspended", "Unknown")
	// An empty `when` would otherwise make the state match always.
	for _, e := range (reader{source: r.source, errs: new([]error)}).entries(node, "a state") {
		if e.key.Value == "when" {
			state.When = r.required(e.key, e.value, "the expression for when")
		}
	}
	return state
}

// functions reads entries such as `worst(copies list<ContainerStatus>, limit integer): expression`.
func (r reader) functions(node *yaml.Node) []Function {
	var functions []Function
	for _, binding := range r.bindings(node, "functions") {
		name, rest, _ := strings.Cut(binding.Name.Value, "(")
		parameters, closed := strings.CutSuffix(rest, ")")
		if !closed {
			r.fail(binding.Name.node, "a function is named like `worst(copies list<ContainerStatus>, limit integer)`")
			continue
		}
		function := Function{Binding: binding}
		function.Name.Value = strings.TrimSpace(name)
		for parameter := range strings.FieldsFuncSeq(strings.TrimSpace(parameters), func(c rune) bool { return c == ',' }) {
			name, typeName, _ := strings.Cut(strings.TrimSpace(parameter), " ")
			function.Parameters = append(function.Parameters, Field{Name: name, Type: r.typeName(binding.Name.node, typeName, 0)})
		}
		functions = append(functions, function)
	}
	return functions
}
