package statusfold

import (
	"io/fs"
	"path"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/statusfold/statusfold/internal/ruleset"
	"github.com/statusfold/statusfold/rules"
)

func TestEmbeddedRulesCompileAndAreFound(t *testing.T) {
	engine, err := New()
	if err != nil {
		t.Fatal(err)
	}
	err = fs.WalkDir(embeddedRules, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(embeddedRules, name)
		if err != nil {
			return err
		}
		parsed, err := rules.Parse(name, data)
		if err != nil || len(parsed) == 0 {
			t.Errorf("%s has %d rules: %v", name, len(parsed), err)
		}
		for _, rule := range parsed {
			checkEmbedded(t, engine, name, rule)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func checkEmbedded(t *testing.T, engine *Engine, file string, rule rules.Rule) {
	t.Helper()
	if rule.Mixin {
		if strings.HasPrefix(file, "catalog/mixins/") && path.Base(file) != rule.Name+".yaml" {
			t.Errorf("%s: the mixin %s is not in a file of its name", rule.Position, rule.Name)
		}
		return
	}
	kind := schema.GroupVersionKind{Group: rule.Match.Group, Kind: rule.Match.Kind, Version: append(rule.Match.Versions, "v1")[0]}
	entry := engine.set.Find(kind, ruleset.Whatever)
	if entry == nil || entry.Rule.Position.String() != rule.Position.String() {
		t.Errorf("%s: the rule is not the one found for %s; is its file named after its kind?", rule.Position, kind)
		return
	}
	if _, err := entry.Program(); err != nil {
		t.Error(err)
	}
}
