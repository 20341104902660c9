package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/statusfold/statusfold"
)

// withUnread adds to each status some conditions, which a DaemonSet has but its rule does not read, and as many
// fields that it does not have.
func withUnread(members []statusfold.Member, count int) []statusfold.Member {
	var unknown, conditions []string
	for i := range count {
		unknown = append(unknown, fmt.Sprintf(`"newer%d":{"list":[1.5,"a\n\"b\"",null]},`, i))
		conditions = append(conditions, fmt.Sprintf(`{"type":"T%d","status":"True","lastTransitionTime":"2026-03-01T08:00:00Z"}`, i))
	}
	prefix := "{" + strings.Join(unknown, "") + `"conditions":[` + strings.Join(conditions, ",") + "],"
	padded := slices.Clone(members)
	for i := range padded {
		padded[i].Status = append([]byte(prefix), padded[i].Status[1:]...)
	}
	return padded
}

func BenchmarkUnreadFields(b *testing.B) {
	engine, daemonSet := newEngine(b), hubs(b)[0]
	members := fleet(b, engine, daemonSet, 100)
	for _, count := range []int{0, 50} {
		b.Run(fmt.Sprint("unread=", 2*count), func(b *testing.B) { aggregate(b, engine, daemonSet, withUnread(members, count)) })
	}
}
