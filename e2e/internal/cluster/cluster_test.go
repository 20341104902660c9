//go:build e2e

package cluster_test

import (
	"strings"
	"testing"

	"github.com/statusfold/statusfold/e2e/internal/cluster"
)

func TestCluster(t *testing.T) {
	c := cluster.Start(t, "deployment", "replicaset")
	c.RunPods(t, "", cluster.ByImage)
	c.MustKubectl(t, "create", "deployment", "web", "--image=web:1", "--replicas=2")
	c.MustKubectl(t, "rollout", "status", "deployment/web", "--timeout="+cluster.Patience.String())

	c.MustKubectl(t, "create", "serviceaccount", "reader")
	c.MustKubectl(t, "create", "role", "reader", "--verb=get", "--resource=deployments")
	c.MustKubectl(t, "create", "rolebinding", "reader", "--role=reader", "--serviceaccount=default:reader")
	reader, stranger := c.ServiceAccount(t, "default", "reader"), c.User(t, "stranger")

	c.StopAPIServer(t)
	if output := reader.Kubectl(t, "get", "deployment/web"); !strings.Contains(output.Stderr, "refused") {
		t.Errorf("a stopped server gave %+v", output)
	}
	c.StartAPIServer(t)
	if table := reader.MustKubectl(t, "get", "deployment/web"); !strings.Contains(table, "2/2") {
		t.Errorf("after the restart:\n%s", table)
	}
	if output := stranger.Kubectl(t, "get", "deployment/web"); !strings.Contains(output.Stderr, "Forbidden") {
		t.Errorf("a user without a role got %+v", output)
	}
}

func TestMissingProgramsAreAnError(t *testing.T) {
	t.Setenv("KUBEBUILDER_ASSETS", t.TempDir())
	if _, err := cluster.New(); err == nil || !strings.Contains(err.Error(), "make e2e") {
		t.Errorf("got %v, want an error that says how to install the programs", err)
	}
}
