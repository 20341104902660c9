package serve

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/karmadatest"
)

func printConfig(args ...string) (stdout, stderr string, err error) {
	var out, notes strings.Builder
	command := ConfigCommand()
	command.SilenceUsage, command.SilenceErrors = true, true
	command.SetArgs(append([]string{}, args...))
	command.SetOut(&out)
	command.SetErr(&notes)
	err = command.Execute()
	return out.String(), notes.String(), err
}

func configured(t *testing.T, args ...string) webhook {
	t.Helper()
	text, _, err := printConfig(args...)
	check(t, err)
	var config configuration
	check(t, yaml.UnmarshalStrict([]byte(text), &config))
	return config.Webhooks[0]
}

func healthRule(group, kind string) string {
	return "---\napiVersion: statusfold.io/v1alpha1\nkind: StatusRule\nmetadata: {name: mine}\nspec:\n" +
		"  match: {group: " + group + ", kind: '" + kind + "'}\n  schema: {status: any}\n  health: {states: [{state: Healthy}]}\n"
}

func TestConfigFormat(t *testing.T) {
	got, _, err := printConfig("deployments", "Service", "Deployment.apps", "--timeout=3s", "--name=mine", "--url=https://example.com/interpret")
	check(t, err)
	want := `apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterWebhookConfiguration
metadata:
  name: mine
webhooks:
- clientConfig:
    url: https://example.com/interpret
  interpreterContextVersions:
  - v1alpha1
  name: interpreter.statusfold.io
  rules:
  - apiGroups:
    - apps
    apiVersions:
    - '*'
    kinds:
    - Deployment
    operations:
    - AggregateStatus
    - InterpretStatus
    - InterpretHealth
    - InterpretDependency
  - apiGroups:
    - ""
    apiVersions:
    - '*'
    kinds:
    - Service
    operations:
    - AggregateStatus
    - InterpretStatus
    - InterpretHealth
  timeoutSeconds: 3
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestConfigOfAllKinds(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rules.yaml")
	check(t, os.WriteFile(path, []byte(healthRule("example.com", "Widget")+healthRule(`""`, "*")), 0o644))
	engine, err := statusfold.New()
	check(t, err)
	entries := configured(t, "--rules", path).Rules
	if want := len(engine.Rules()); len(entries) != want {
		t.Errorf("%d entries, want %d: the embedded rules, with Widget in place of the fallback", len(entries), want)
	}
	for _, entry := range entries {
		if slices.Contains(slices.Concat(entry.Operations, entry.APIGroups, entry.Kinds), "*") {
			t.Errorf("a wildcard in %+v", entry)
		}
		if entry.Kinds[0] == "Widget" && !slices.Equal(entry.Operations, []string{"InterpretHealth"}) {
			t.Errorf("a rule with health alone has %v", entry.Operations)
		}
		if entry.Kinds[0] == "HorizontalPodAutoscaler" && !slices.Equal(entry.APIVersions, []string{"v2"}) {
			t.Errorf("a rule for v2 is registered for %v", entry.APIVersions)
		}
	}
}

func TestConfigKindNames(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rules.yaml")
	text := healthRule("a.example.com", "Job") + healthRule("a.example.com", "Widget") + healthRule("b.example.com", "Widget")
	check(t, os.WriteFile(path, []byte(text), 0o644))
	for name, want := range map[string]string{
		"job": "Job.batch", "jobs.a.example.com": "Job.a.example.com", "Gadget.example.com": "Gadget.example.com",
	} {
		if got := configured(t, "--rules", path, name).Rules; len(got) != 1 || got[0].Kinds[0]+"."+got[0].APIGroups[0] != want {
			t.Errorf("%s gives %+v, want %s", name, got, want)
		}
	}
	if _, notes, _ := printConfig("Deploymnt.apps"); !strings.Contains(notes, "gets the fallback; did you mean 'Deployment.apps'") {
		t.Errorf("the note is %q", notes)
	}
	for args, want := range map[string]string{
		"Widget":                            "Widget.a.example.com or Widget.b.example.com",
		"Deploymnt":                         "did you mean 'Deployment'",
		"gadgets.example.com":               "no rule",
		"Gadget.*":                          "no rule",
		"*":                                 "no rule",
		"Gadget.example.com --no-fallback":  "no rule",
		"--url=http://example.com/x":        "--url",
		"--url=https://example.com":         "--url",
		"--url=https://example.com/x?y":     "--url",
		"--timeout=31s":                     "--timeout",
		"--timeout=1500ms":                  "--timeout",
		"--name=Not_A_Name":                 "--name",
		"--ca-file=" + filepath.Clean(path): "--ca-file",
	} {
		if out, _, err := printConfig(append(strings.Fields(args), "--rules", path)...); err == nil || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("%s: got %v, want an error with %q", args, err, want)
		}
	}
}

func TestTheCABundleHoldsNoKey(t *testing.T) {
	certificate := karmadatest.NewCertificate(t, t.TempDir())
	cert, err := os.ReadFile(certificate.CertFile)
	check(t, err)
	key, err := os.ReadFile(certificate.KeyFile)
	check(t, err)
	check(t, os.WriteFile(certificate.CertFile, slices.Concat(key, cert), 0o600))
	if got := configured(t, "--ca-file", certificate.CertFile, "Pod").ClientConfig.CABundle; string(got) != string(cert) {
		t.Errorf("the bundle is\n%s", got)
	}
}
