package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/cli/clikit"
)

// explain writes how each field of a hub's status came about.
func explain(w io.Writer, hub reference, fold statusfold.Explanation) {
	out := bufio.NewWriter(w)
	defer out.Flush()
	line := func(format string, args ...any) { fmt.Fprintln(out, clikit.Line(fmt.Sprintf(format, args...))) }

	line("%s, by the rule %s", hub, fold.Rule)
	if fold.Skipped {
		line("The rule's aggregate.when is false, so the object is left as it was.")
	}
	for _, field := range fold.Fields {
		line("")
		line("%s = %s", field.Path, valueOr(field.Value, "(left out)"))
		line("  expression: %s", oneLine(field.Expression))
		for _, variable := range field.Variables {
			line("  variable %s = %s", variable.Name, valueOr(variable.Value, "(none)"))
			line("    expression: %s", oneLine(variable.Expression))
		}
		for _, member := range field.Members {
			line("  from %s: %s", member.ClusterName, valueOr(member.Status, "(not reported)"))
		}
	}
}

func valueOr(value json.RawMessage, absent string) string {
	if value == nil {
		return absent
	}
	return string(value)
}

func oneLine(expression string) string {
	var lines []string
	for line := range strings.Lines(expression) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.Join(lines, " ")
}
