package document_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/statusfold/statusfold/internal/document"
	"github.com/statusfold/statusfold/internal/limits"
)

func TestObjects(t *testing.T) {
	objects, err := document.Objects("in", strings.NewReader(`
{apiVersion: v1, kind: Pod, metadata: {generation: 9007199254740993}}
---
{apiVersion: v1, kind: List, items: [{apiVersion: batch/v1, kind: Job}, {apiVersion: v1, kind: Service}]}
---
{apiVersion: apps/v1, kind: DeploymentList, items: [{metadata: {generation: 2}}, {}]}
---
{apiVersion: v1, kind: List, items: []}
---
- {apiVersion: example.com/v1, kind: AllowList, spec: {}}
`))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, o := range objects {
		got = append(got, fmt.Sprintln(o.Source.Line, o.GetAPIVersion(), o.GetKind(), o.GetGeneration()))
	}
	want := []string{
		"2 v1 Pod 9007199254740993\n", "4 batch/v1 Job 0\n", "4 v1 Service 0\n",
		"6 apps/v1 Deployment 2\n", "6 apps/v1 Deployment 0\n", "10 example.com/v1 AllowList 0\n",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestWhatIsNoObjectIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"NAME READY\nweb 1/1":     "in:1: want a Kubernetes object, as `kubectl get -o yaml` writes it, got \"NAME READY web 1/1\"",
		"replicas: 1":             "in:1: want a Kubernetes object, got a document without a kind",
		"kind: Pod":               "in:1: the Pod has no apiVersion",
		"name: a\nobject: {}":     "in:1: want a Kubernetes object, got a case; `statusfold eval` and `statusfold test` read those",
		"kind: List\nitems: [{}]": "in:1: want a Kubernetes object, got a document without a kind (item 1 of the list)",

		"{apiVersion: statusfold.io/v1alpha1, kind: StatusRule}":         "in:1: want an object, got a StatusRule; rules are given with --rules",
		"{apiVersion: v1, kind: Status, status: Failure, message: gone}": "in:1: want an object, got the API server's error \"gone\"",
		"{apiVersion: v1, kind: List, items: 3}":                         "in:1: the items of a List must be a list",
		"[{apiVersion: v1, kind: List, items: []}]":                      "in:1: a List cannot be inside another (item 1 of the list)",
	} {
		if _, err := document.Objects("in", strings.NewReader(text)); err == nil || err.Error() != want {
			t.Errorf("%s:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestObjectLimit(t *testing.T) {
	const frame = `{"apiVersion":"v1","kind":"ConfigMap","data":"%s"%s}`
	fill := strings.Repeat("x", limits.ObjectBytes-len(fmt.Sprintf(frame, "", "")))
	if _, err := document.Objects("in", strings.NewReader(fmt.Sprintf(frame, fill, "\n  "))); err != nil {
		t.Errorf("at the limit, but for white space: %v", err)
	}
	if _, err := document.Objects("in", strings.NewReader(fmt.Sprintf(frame, fill+"x", ""))); !errors.Is(err, limits.ErrExceeded) {
		t.Errorf("a byte over: got %v, want a refusal", err)
	}
}

func TestFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"d/b.YML", "d/sub/c.json", "d/notes.md", "d/.a.yaml", "d/..data/a.yaml", "plain"} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, nil, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(os.Symlink("..data/a.yaml", "d/a.yaml"), os.Symlink("d", "link")); err != nil {
		t.Fatal(err)
	}
	for paths, want := range map[string]string{
		"d ./d/b.YML plain": "d/a.yaml d/b.YML d/sub/c.json plain",
		"link":              "link/a.yaml link/b.YML link/sub/c.json",
	} {
		files, err := document.Files(strings.Fields(paths)...)
		if got := filepath.ToSlash(strings.Join(files, " ")); err != nil || got != want {
			t.Errorf("%s: got %s and %v, want %s", paths, got, err, want)
		}
	}
	if _, err := document.Files("absent"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v for a path that does not exist", err)
	}
}
