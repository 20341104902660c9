package cli

import (
	"fmt"
	"path"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/statusfold/statusfold/internal/cli/clikit"
	"github.com/statusfold/statusfold/internal/document"
)

// fileFlag adds the required -f. It collects repeats, so that a second file is read and not dropped.
func fileFlag(command *cobra.Command, usage string) *[]string {
	paths := command.Flags().StringArrayP("filename", "f", nil, "`FILE` with "+usage+", or - for standard input; may be repeated")
	cobra.CheckErr(command.MarkFlagRequired("filename"))
	clikit.CompleteFiles(command, "filename")
	return paths
}

func readObjects(command *cobra.Command, paths []string) ([]document.Object, error) {
	var all []document.Object
	for _, path := range paths {
		objects, err := clikit.ReadPath(command, path, document.Objects)
		if err == nil && len(objects) == 0 {
			err = fmt.Errorf("%s: its List is empty", path)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, objects...)
	}
	return all, nil
}

// reference names an object. Its JSON form is that of a Karmada binding's spec.resource.
type reference struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace"`
	Name       string `json:"name"`
}

func referenceTo(object *unstructured.Unstructured) reference {
	return reference{object.GetAPIVersion(), object.GetKind(), object.GetNamespace(), object.GetName()}
}

func (r reference) String() string {
	return clikit.Line(strings.TrimSpace(r.Kind + " " + path.Join(r.Namespace, r.Name)))
}

func (r reference) groupKind() schema.GroupKind {
	return schema.FromAPIVersionAndKind(r.APIVersion, r.Kind).GroupKind()
}

// matches lets a name or namespace that one side leaves out, as a manifest may, stand for any.
func (r reference) matches(other reference) bool {
	alike := func(a, b string) bool { return a == b || a == "" || b == "" }
	return r.Kind == other.Kind && alike(r.Name, other.Name) && alike(r.Namespace, other.Namespace) &&
		r.groupKind() == other.groupKind()
}

// note tells the user something on standard error, beside the result.
func note(command *cobra.Command, format string, args ...any) {
	command.PrintErrln(clikit.Line(fmt.Sprintf(format, args...)))
}

// completeFiles offers YAML and JSON files as arguments.
var completeFiles = cobra.FixedCompletions([]string{"yaml", "yml", "json"}, cobra.ShellCompDirectiveFilterFileExt)
