package clikit

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// ReadPath calls read with a file or standard input, and the name that errors give it.
func ReadPath[T any](command *cobra.Command, path string, read func(name string, r io.Reader) (T, error)) (T, error) {
	if path == Stdin {
		return read("<stdin>", command.InOrStdin())
	}
	var none T
	file, err := os.Open(path)
	if err != nil {
		return none, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return none, fmt.Errorf("%s is a folder; want a file", path)
	}
	return read(path, file)
}

// CompleteFiles makes the shell offer YAML and JSON files for flags.
func CompleteFiles(command *cobra.Command, flags ...string) {
	for _, flag := range flags {
		cobra.CheckErr(command.MarkFlagFilename(flag, "yaml", "yml", "json"))
	}
}
