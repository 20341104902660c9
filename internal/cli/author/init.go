package author

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/statusfold/statusfold/internal/cli/clikit"
)

// InitCommand returns `statusfold init`.
func InitCommand() *cobra.Command {
	var path, folder string
	command := &cobra.Command{
		Use:   "init --crd FILE",
		Short: "Write a first rule and cases for a CRD",
		Long: `Write a typed, commented rule and cases that it passes, for each CustomResourceDefinition in a file.
They are named after the CRD, as in workers.example.com.rule.yaml and workers.example.com.cases.yaml.
No file is ever overwritten.`,
		Example: `  statusfold init --crd workers-crd.yaml
  kubectl get crd workers.example.com -o yaml | statusfold init --crd - --dir my-rules`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			files, err := draftFiles(command, path, folder)
			if err != nil {
				return err
			}
			if err := os.MkdirAll(folder, 0o750); err != nil {
				return err
			}
			for _, f := range files {
				if err := os.WriteFile(f.path, f.text, 0o644); err != nil { //nolint:gosec // Rules are source files.
					return err
				}
				if _, err := fmt.Fprintln(command.OutOrStdout(), clikit.Text(f.path)); err != nil {
					return err
				}
			}
			return nil
		},
	}
	command.Flags().StringVar(&path, "crd", "", "`FILE` with CustomResourceDefinitions, or - for standard input")
	command.Flags().StringVar(&folder, "dir", ".", "`FOLDER` to write to")
	cobra.CheckErr(errors.Join(command.MarkFlagRequired("crd"), command.MarkFlagDirname("dir")))
	clikit.CompleteFiles(command, "crd")
	return command
}

type file struct {
	path string
	text []byte
}

// draftFiles finds every fault before anything is written.
func draftFiles(command *cobra.Command, path, folder string) ([]file, error) {
	definitions, err := readCRDs(command, path)
	if err != nil {
		return nil, err
	}
	var files []file
	var faults []error
	for _, definition := range definitions {
		draft, err := definition.Draft()
		stem := filepath.Join(folder, definition.Name)
		files, faults = append(files, file{stem + ".rule.yaml", draft.Rule}, file{stem + ".cases.yaml", draft.Cases}), append(faults, err)
	}
	for _, f := range files {
		if _, err := os.Lstat(f.path); err == nil {
			faults = append(faults, fmt.Errorf("%s exists already; move it away, or give another --dir", f.path))
		} else if !errors.Is(err, fs.ErrNotExist) {
			faults = append(faults, err)
		}
	}
	return files, errors.Join(faults...)
}
