// Package author has what the commands do with CustomResourceDefinitions: init, and check --crd.
package author

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/statusfold/statusfold/internal/cli/clikit"
	"github.com/statusfold/statusfold/internal/crd"
	"github.com/statusfold/statusfold/internal/document"
)

// readCRDs reads files, folders and standard input. A path without any CRD is a mistake.
func readCRDs(command *cobra.Command, paths ...string) ([]crd.Definition, error) {
	var all []crd.Definition
	for _, path := range paths {
		files, before := []string{path}, len(all)
		if path != clikit.Stdin {
			var err error
			if files, err = document.Files(path); err != nil {
				return nil, err
			}
		}
		for _, file := range files {
			found, err := clikit.ReadPath(command, file, crd.Read)
			if err != nil {
				return nil, err
			}
			all = append(all, found...)
		}
		if len(all) == before {
			return nil, fmt.Errorf("%s: there is no CustomResourceDefinition in it", path)
		}
	}
	return all, nil
}
