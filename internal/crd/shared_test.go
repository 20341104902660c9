//go:build shared

package crd

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/statusfold/statusfold"
)

// sharedDefinitions reads the CRDs beside the checkout. They are other projects' files, and are not copied into this one.
func sharedDefinitions(t *testing.T) []Definition {
	t.Helper()
	files, err := filepath.Glob("../../../shared/crds/*.json")
	if err != nil || len(files) == 0 {
		t.Fatalf("no CRDs: %v", err)
	}
	var all []Definition
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, read(t, string(data)))
	}
	return all
}

func TestSharedDraftsPass(t *testing.T) {
	for _, d := range sharedDefinitions(t) {
		t.Run(d.Name, func(t *testing.T) { tryDraft(t, d) })
	}
}

func TestSharedCatalogFitsAndKeepsOneMembersStatus(t *testing.T) {
	engine, err := statusfold.New()
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range sharedDefinitions(t) {
		for _, v := range d.versions {
			t.Run(d.Name+"/"+v.name, func(t *testing.T) {
				kind := d.Kind.WithVersion(v.name)
				info, _ := engine.Rule(kind)
				if err := d.Check(info.Merged); err != nil || info.Origin != statusfold.OriginCatalog {
					t.Fatalf("the %s rule does not fit: %v", info.Origin, err)
				}
				hub := &unstructured.Unstructured{}
				hub.SetGroupVersionKind(kind)
				hub.SetGeneration(1)
				keepsWholeStatus(t, engine, hub, filled(property(v.schema, "status")).(map[string]any))
			})
		}
	}
}

func keepsWholeStatus(t *testing.T, engine *statusfold.Engine, hub *unstructured.Unstructured, status map[string]any) {
	t.Helper()
	want := leaves("", status)
	status["generation"], status["resourceTemplateGeneration"] = 1, 1
	encoded, err := json.Marshal(status)
	if err != nil {
		t.Fatal(err)
	}
	result, err := engine.Aggregate(t.Context(), hub, []statusfold.Member{{ClusterName: "east", Status: encoded}})
	if err != nil {
		t.Fatal(err)
	}
	got := leaves("", result.Object.Object["status"])
	for _, leaf := range want {
		// A made-up job has not finished, so the hub has no time for its end.
		endsJob := slices.ContainsFunc([]string{".completionTime", ".finishedAt", ".endTime", ".terminationTime", ".rayJobInfo.endTime"},
			func(path string) bool { return strings.HasPrefix(leaf, path+"=") })
		if !endsJob && !slices.Contains(got, leaf) {
			t.Errorf("the hub lacks status%s", leaf)
		}
	}
}

// filled returns a value with every field that the schema has.
func filled(s *openAPI) any {
	if len(s.Enum) > 0 {
		return strings.Trim(string(s.Enum[0].Raw), `"`)
	}
	switch typeName(s) {
	case "list":
		return []any{filled(items(s))}
	case "map":
		return map[string]any{"key": filled(otherProperties(s))}
	case "object":
		fields := map[string]any{}
		for _, name := range propertyNames(s) {
			fields[name] = filled(property(s, name))
		}
		for name, text := range map[string]string{"status": "True", "lastTransitionTime": "2026-03-02T10:00:00Z", "progress": "1/2"} {
			if fields[name] == "1" {
				fields[name] = text
			}
		}
		return fields
	case "timestamp":
		return "2026-03-02T10:00:00Z"
	case "integer", "number":
		return 1
	case "boolean":
		return true
	default:
		return "1"
	}
}

// leaves lists each path with its value. A condition's message and times are the hub's own, so only their paths count.
func leaves(path string, value any) (all []string) {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			if strings.HasSuffix(path, "conditions[]") && (name == "message" || strings.HasSuffix(name, "Time")) {
				field = ""
			}
			all = append(all, leaves(path+"."+name, field)...)
		}
	case []any:
		for _, item := range value {
			all = append(all, leaves(path+"[]", item)...)
		}
	default:
		all = append(all, fmt.Sprint(path, "=", value))
	}
	return all
}
