package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"

	"github.com/statusfold/statusfold/internal/cli"
)

func TestMain(m *testing.M) {
	main := func() { os.Exit(cli.Run(os.Args, os.Stdin, os.Stdout, os.Stderr)) }
	testscript.Main(m, map[string]func(){"statusfold": main, "kubectl-statusfold": main, "kubectl_complete-statusfold": main})
}

// TestScripts runs each script in a folder that also has the files of testdata/common.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			return os.CopyFS(env.WorkDir, os.DirFS(filepath.Join("testdata", "common")))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "powershell": powershell},
	})
}

// exits CODE ARGUMENT... runs statusfold, which must fail with that code.
func exits(script *testscript.TestScript, _ bool, args []string) {
	err := script.Exec("statusfold", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		script.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// powershell FILE... saves files again as Windows PowerShell's > does: in UTF-16, with CRLF.
func powershell(script *testscript.TestScript, _ bool, files []string) {
	for _, file := range files {
		text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(script.ReadFile(file), "\n", "\r\n"))
		script.Check(err)
		script.Check(os.WriteFile(script.MkAbs(file), []byte(text), 0o600))
	}
}
