package cli

import (
	"encoding/json"
	"io"

	"github.com/spf13/cobra"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/conformance"
	"github.com/statusfold/statusfold/internal/cli/clikit"
	"github.com/statusfold/statusfold/internal/document"
)

// answer is one line of eval's output.
type answer struct {
	Result json.RawMessage `json:"result,omitempty"`
	Error  string          `json:"error,omitempty"`
}

func evalCommand() *cobra.Command {
	var flags clikit.EngineFlags
	command := &cobra.Command{
		Use:   "eval FILE|-",
		Short: "Answer a stream of cases, one JSON line each",
		Long: `Read cases in YAML or JSON, ignore what they want, and print one line for each, in order: {"result": ...} or
{"error": "..."}. A JSON case is answered as soon as its line has arrived, so a program in any language can keep
eval running on a pipe. It goes on after a failed case, and then exits with 1.`,
		Example: `  statusfold eval cases.yaml
  echo '{"operation":"health","object":{"apiVersion":"v1","kind":"Pod"}}' | statusfold eval -`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeFiles,
		RunE: func(command *cobra.Command, args []string) error {
			engine, err := flags.Engine()
			if err != nil {
				return err
			}
			failed, err := clikit.ReadPath(command, args[0], func(name string, r io.Reader) (bool, error) {
				return answerAll(command, engine, name, r)
			})
			if err == nil && failed {
				return clikit.ErrReported
			}
			return err
		},
	}
	flags.Register(command)
	return command
}

func answerAll(command *cobra.Command, engine *statusfold.Engine, name string, r io.Reader) (failed bool, _ error) {
	for doc, err := range document.Read(name, r) {
		var reply answer
		if err == nil {
			reply.Result, err = evaluate(command, engine, doc)
		}
		if err != nil {
			reply, failed = answer{Error: err.Error()}, true
		}
		line, err := clikit.MarshalJSON(reply, "")
		if err != nil {
			return failed, err
		}
		if _, err := command.OutOrStdout().Write(line); err != nil {
			return failed, err
		}
	}
	return failed, nil
}

func evaluate(command *cobra.Command, engine *statusfold.Engine, doc document.Document) (json.RawMessage, error) {
	c, err := conformance.Parse(doc.JSON)
	if err != nil {
		return nil, doc.Errorf("%w", err)
	}
	result, err := conformance.Evaluate(command.Context(), engine, c)
	if err != nil {
		return nil, doc.Errorf("%w", err)
	}
	return result, nil
}
