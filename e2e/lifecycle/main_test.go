//go:build e2e

// Package lifecycle_test proves the built-in rules on a real API server, with kubectl and kstatus as the readers.
package lifecycle_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/statusfold/statusfold/e2e/internal/cluster"
)

// hub runs no controllers. The tests share it, each in a namespace of its own.
var hub *cluster.Cluster

func TestMain(m *testing.M) {
	if os.Getenv(hubOfParent) != "" {
		m.Run()
		return
	}
	if err := runWithHub(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runWithHub(m *testing.M) (err error) {
	if hub, err = cluster.New(); err != nil {
		return err
	}
	m.Run()
	return hub.Close()
}
