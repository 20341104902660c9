package docs_test

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/statusfold/statusfold/internal/cli"
	"github.com/statusfold/statusfold/internal/markdown"
)

// step is a script, and in a console block what it prints.
type step struct{ script, output string }

func steps(block markdown.Block) []step {
	text := strings.NewReplacer("\\\n", "", "go run ./cmd/statusfold", "statusfold").Replace(block.Text)
	if block.Language == "sh" {
		return []step{{script: text}}
	}
	var all []step
	for _, part := range strings.Split("\n"+text, "\n$ ")[1:] {
		script, output, _ := strings.Cut(part, "\n")
		all = append(all, step{script, output})
	}
	return all
}

var (
	neverRun   = regexp.MustCompile(`(?m)^(make|git|go (install|get|test)) .*`)
	makeTarget = regexp.MustCompile(`(?m)^make ([a-z0-9]+)`)
	invocation = regexp.MustCompile(`(?m)(?:^ *|[|(;&] *|kubectl )statusfold ([^|;&<>#)\n]*)`)
	word       = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|\S)+`)
)

func runCommands(t *testing.T, dir string, block markdown.Block) error {
	all := steps(block)
	if len(all) == 0 {
		return errors.New("the block has no line that starts with $")
	}
	for _, step := range all {
		for _, match := range makeTarget.FindAllStringSubmatch(step.script, -1) {
			if !strings.Contains(readFile(t, filepath.Join(root, "Makefile")), "\n"+match[1]+":") {
				return fmt.Errorf("the Makefile has no target %s", match[1])
			}
		}
		var err error
		switch script := neverRun.ReplaceAllString(step.script, ""); {
		case block.Has("cluster"):
			err = checkInvocations(script)
		case strings.TrimSpace(script) != "":
			output, code := shell(t, dir, script)
			err = verify(block, step, output, code)
		}
		if err != nil {
			return fmt.Errorf("%s\n%w", step.script, err)
		}
	}
	return nil
}

func shell(t *testing.T, dir, script string) (output string, code int) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "bash", "-e", "-o", "pipefail", "-c", script)
	command.Dir = dir
	text, err := command.CombinedOutput()
	if command.ProcessState == nil {
		t.Fatal(err)
	}
	return string(text), command.ProcessState.ExitCode()
}

func verify(block markdown.Block, step step, output string, code int) error {
	if code != 0 {
		output += fmt.Sprintf("[exit %d]\n", code)
	}
	matches := outputPattern(step.output).MatchString(strings.TrimSpace(output) + "\n")
	if block.Language == "console" && !matches || code != 0 && !strings.Contains(step.output, "[exit ") {
		return fmt.Errorf("printed:\n%s", output)
	}
	return nil
}

func outputPattern(want string) *regexp.Regexp {
	var pattern strings.Builder
	for line := range strings.SplitSeq(strings.TrimSpace(want), "\n") {
		if strings.TrimSpace(line) == "..." {
			pattern.WriteString(`(?:.*\n)*`)
		} else {
			pattern.WriteString(regexp.QuoteMeta(line) + ` *\n`)
		}
	}
	return regexp.MustCompile(`\A` + pattern.String() + `\z`)
}

// checkInvocations has the real commands parse each call of statusfold in a script, and runs none.
func checkInvocations(script string) error {
	for _, match := range invocation.FindAllStringSubmatch(script, -1) {
		command, args, err := cli.Command().Find(word.FindAllString(match[1], -1))
		if err != nil {
			return err
		}
		command.InitDefaultHelpFlag()
		if err := command.ParseFlags(args); err != nil {
			return err
		}
		err = errors.Join(command.ValidateArgs(command.Flags().Args()), command.ValidateRequiredFlags(), command.ValidateFlagGroups())
		if err != nil {
			return err
		}
	}
	return nil
}

func TestHelpExamples(t *testing.T) {
	for _, command := range cli.Command().Commands() {
		t.Run(command.Name(), func(t *testing.T) {
			if !strings.Contains(command.Example, "statusfold "+command.Name()) {
				t.Error("there is no example")
			}
			if err := checkInvocations(strings.ReplaceAll(command.Example, "\\\n", "")); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestManualListsEveryCommand(t *testing.T) {
	manual := readFile(t, "cli.md")
	for _, command := range cli.Command().Commands() {
		if !strings.Contains(manual, "| `"+command.Name()) {
			t.Errorf("cli.md has no row for %s", command.Name())
		}
	}
}
