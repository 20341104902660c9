package status

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"golang.org/x/term"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/cli/clikit"
)

// printer prints each report that differs from the one before.
type printer struct {
	documents clikit.Printer
	query     query
	colour    bool
	last      report
}

func newPrinter(out io.Writer, format clikit.Format, q query) *printer {
	file, isFile := out.(*os.File)
	terminal := isFile && term.IsTerminal(int(file.Fd()))
	return &printer{
		documents: clikit.Printer{Out: out, Format: format},
		query:     q,
		colour:    terminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb",
	}
}

func (p *printer) print(r report) error {
	before := p.last
	if p.last = r; reflect.DeepEqual(r, before) {
		return nil
	}
	if p.documents.Format != clikit.Table {
		return p.documents.Print(r)
	}
	text := p.table(r)
	if before.Objects != nil {
		text = "\n" + text
	}
	_, err := io.WriteString(p.documents.Out, text)
	return err
}

func (p *printer) table(r report) string {
	var aligned strings.Builder
	table := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	row := func(namespace, name, cluster string, state statusfold.State, rest ...string) {
		var lead []string
		if p.query.allNamespaces {
			lead = append(lead, cmp.Or(namespace, "-"))
		}
		if p.query.name == "" {
			lead = append(lead, cmp.Or(name, "-"))
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", clikit.Row(append(lead, cluster)...), p.paint(state), clikit.Row(rest...))
	}
	row("NAMESPACE", "NAME", "CLUSTER", "STATE", "DESIRED", "UPDATED", "READY", "AVAILABLE", "OUTDATED", "MESSAGE")
	for _, object := range r.Objects {
		for _, member := range object.Members {
			row(object.Namespace, object.Name, member.ClusterName, member.State, append(counts(member.Rollout), member.Message)...)
		}
		row(object.Namespace, object.Name, "TOTAL", object.State, append(counts(object.Rollout), object.Message)...)
	}
	table.Flush()
	var text strings.Builder
	for line := range strings.Lines(aligned.String()) {
		text.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return text.String()
}

func counts(rollout *statusfold.Rollout) []string {
	if rollout == nil {
		return slices.Repeat([]string{"-"}, 5)
	}
	var cells []string
	for _, n := range []int64{rollout.Desired, rollout.Updated, rollout.Ready, rollout.Available, rollout.Outdated} {
		cells = append(cells, strconv.FormatInt(n, 10))
	}
	return cells
}

var colours = map[statusfold.State]string{
	statusfold.Degraded: "31", statusfold.Healthy: "32", statusfold.Progressing: "33", statusfold.Unknown: "35", statusfold.Suspended: "36",
}

// paint gives the heading the default colour, so that each cell of the column has as many unseen bytes.
func (p *printer) paint(state statusfold.State) string {
	if !p.colour {
		return string(state)
	}
	return "\x1b[" + cmp.Or(colours[state], "39") + "m" + string(state) + "\x1b[0m"
}
