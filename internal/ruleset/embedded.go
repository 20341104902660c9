package ruleset

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/statusfold/statusfold/rules"
)

// A file's path tells what it holds, so that none is parsed before it is needed: catalog/<group>/<kind>.yaml with
// the kind in small letters, and catalog/mixins/<name>.yaml.
const (
	builtInFile  = "builtin-rules.yaml"
	fallbackFile = "catalog/fallback.yaml"
	mixinFolder  = "catalog/mixins/"
)

// embedded are the rules that ship with the library.
type embedded struct {
	set   *Set
	files map[string]func() []*Entry
}

func newEmbedded(set *Set, files fs.FS) (*embedded, error) {
	e := &embedded{set: set, files: map[string]func() []*Entry{}}
	return e, fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".yaml" {
			e.files[name] = sync.OnceValue(func() []*Entry { return e.load(files, name) })
		}
		return err
	})
}

// load gives the faults of a file to each of its rules. Tests see to it that there are none.
func (e *embedded) load(files fs.FS, name string) []*Entry {
	origin := Catalog
	switch name {
	case builtInFile:
		origin = BuiltIn
	case fallbackFile:
		origin = Fallback
	}
	var parsed []rules.Rule
	data, fault := fs.ReadFile(files, name)
	if fault == nil {
		parsed, fault = rules.Parse(name, data)
	}
	entries := make([]*Entry, len(parsed))
	for i, rule := range parsed {
		entries[i] = e.set.newEntry(rule, origin, func() (rules.Rule, error) {
			if fault != nil {
				return rule, fault
			}
			return mixer{embedded: e}.mix(rules.Rule{}, rule)
		})
	}
	return entries
}

func (e *embedded) file(name string) []*Entry {
	if load := e.files[name]; load != nil {
		return load()
	}
	return nil
}

// candidates returns the entries of the one file that may have rules for a kind.
func (e *embedded) candidates(group, kind string) []*Entry {
	if kind == AnyKind {
		return e.file(fallbackFile)
	}
	// Only a group with a dot in it can be a CRD's.
	if strings.Contains(group, ".") {
		if entries := e.file("catalog/" + group + "/" + strings.ToLower(kind) + ".yaml"); entries != nil {
			return entries
		}
	}
	return e.file(builtInFile)
}

func (e *embedded) mixin(name string) (rules.Rule, bool) {
	for _, file := range []string{mixinFolder + name + ".yaml", builtInFile, fallbackFile} {
		for _, entry := range e.file(file) {
			if entry.Rule.Mixin && entry.Rule.Name == name {
				return entry.Rule, true
			}
		}
	}
	return rules.Rule{}, false
}

func (e *embedded) all() (entries []*Entry) {
	for _, name := range slices.Sorted(maps.Keys(e.files)) {
		entries = append(entries, e.file(name)...)
	}
	return entries
}

func (e *embedded) mixins() []*Entry {
	return slices.DeleteFunc(e.all(), func(entry *Entry) bool { return !entry.Rule.Mixin })
}
