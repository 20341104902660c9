package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/statusfold/statusfold/conformance"
	"github.com/statusfold/statusfold/internal/cli/clikit"
)

func testCommand() *cobra.Command {
	var flags clikit.EngineFlags
	command := &cobra.Command{
		Use:   "test [PATH...]",
		Short: "Run cases and the laws against the rules",
		Long: `Run case files, or folders of them, and hold each case against the laws that every rule must obey.
With no path, run the embedded suite, which shows whether a rule of yours changes a built-in kind.`,
		Example: `  statusfold test
  statusfold test --rules worker.yaml worker-cases.yaml`,
		ValidArgsFunction: completeFiles,
		RunE: func(command *cobra.Command, paths []string) error {
			engine, err := flags.Engine()
			if err != nil {
				return err
			}
			cases, err := loadCases(paths)
			if err != nil {
				return err
			}
			report := conformance.Run(command.Context(), engine, cases)
			var text strings.Builder
			if err := report.Write(&text); err != nil {
				return err
			}
			if _, err := io.WriteString(command.OutOrStdout(), clikit.Text(text.String())); err != nil {
				return err
			}
			if len(report.Failed()) > 0 {
				return clikit.ErrReported
			}
			return nil
		},
	}
	flags.Register(command)
	return command
}

func loadCases(paths []string) ([]conformance.Case, error) {
	if len(paths) == 0 {
		return conformance.Suite()
	}
	return conformance.Load(paths...)
}
