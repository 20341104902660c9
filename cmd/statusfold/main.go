// Command statusfold folds the statuses of a Kubernetes object's copies in many clusters into one. Installed under
// the name kubectl-statusfold, it is a kubectl plugin.
package main

import (
	"os"

	"github.com/statusfold/statusfold/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args, os.Stdin, os.Stdout, os.Stderr))
}
