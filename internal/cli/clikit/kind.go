package clikit

import (
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/statusfold/statusfold/rules"
)

// NamesKind reports whether an argument is the matched kind: singular or plural, in any case, with or without its group.
func NamesKind(argument string, match rules.Match) bool {
	plural, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Kind: match.Kind})
	kind, group, _ := strings.Cut(argument, ".")
	return kind != "" && (strings.EqualFold(kind, match.Kind) || strings.EqualFold(kind, plural.Resource)) &&
		(group == "" || group == match.Group)
}
