package status

import (
	"strings"
	"testing"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/cli/clikit"
)

func TestTable(t *testing.T) {
	hostile := statusfold.Health{State: statusfold.Degraded, Message: "red \x1b[31m\tnext\nline\u009b"}
	r := report{Objects: []objectReport{{FleetHealth: statusfold.FleetHealth{
		Health:  statusfold.Health{State: statusfold.Degraded, Rollout: &statusfold.Rollout{Desired: 3, Ready: 2}},
		Members: []statusfold.MemberHealth{{ClusterName: "east\a", Health: hostile}},
	}}}}
	var out strings.Builder
	p := newPrinter(&out, clikit.Table, query{name: "web"})
	for range 2 {
		if err := p.print(r); err != nil {
			t.Fatal(err)
		}
	}
	lines := strings.Split(strings.TrimSpace(out.String()), "\n")
	if len(lines) != 3 || strings.ContainsAny(out.String(), "\x1b\a\t\u009b") || strings.Join(strings.Fields(lines[2]), " ") != "TOTAL Degraded 3 0 2 0 0" {
		t.Errorf("want a heading, a row and a total, once and in plain text:\n%q", lines)
	}
	if p.colour = true; strings.Count(p.table(r), "\x1b[31mDegraded\x1b[0m") != 2 || strings.Count(p.table(r), "\x1b[31m") != 2 {
		t.Errorf("want colour on the states alone:\n%q", p.table(r))
	}
}
