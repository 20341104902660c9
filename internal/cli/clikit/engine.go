// Package clikit holds what the commands share: engine flags, exit codes, input and output.
package clikit

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/document"
	"github.com/statusfold/statusfold/internal/rulefiles"
	"github.com/statusfold/statusfold/rules"
)

// EngineFlags are the flags that configure an engine.
type EngineFlags struct {
	Rules                 []string
	Unstamped, NoFallback bool
	GenerationAnnotation  string
}

// Register adds all the flags to a command.
func (f *EngineFlags) Register(command *cobra.Command) {
	f.RegisterRules(command)
	command.Flags().BoolVar(&f.Unstamped, "unstamped", false,
		"count a member as current though nothing stamps it with the hub's generation")
	command.Flags().StringVar(&f.GenerationAnnotation, "generation-annotation", statusfold.DefaultGenerationAnnotation,
		"`KEY` of the annotation that holds the hub's generation on a member")
}

// RegisterRules adds only the flags that choose rules, for a command that folds nothing.
func (f *EngineFlags) RegisterRules(command *cobra.Command) {
	command.Flags().StringArrayVar(&f.Rules, "rules", nil, "`PATH` of a rule file, or a folder of them; may be repeated")
	command.Flags().BoolVar(&f.NoFallback, "no-fallback", false, "refuse a kind that has no rule of its own")
	CompleteFiles(command, "rules")
}

// Options returns the options for all flags but --rules, for a command that loads rules itself.
func (f *EngineFlags) Options() []statusfold.Option {
	var options []statusfold.Option
	if f.GenerationAnnotation != "" {
		options = append(options, statusfold.WithGenerationAnnotation(f.GenerationAnnotation))
	}
	if f.Unstamped {
		options = append(options, statusfold.WithUnstamped())
	}
	if f.NoFallback {
		options = append(options, statusfold.WithoutFallback())
	}
	return options
}

// Engine loads --rules and returns the engine that the flags describe.
func (f *EngineFlags) Engine() (*statusfold.Engine, error) {
	mine, err := LoadRules(f.Rules...)
	if err != nil {
		return nil, err
	}
	return statusfold.New(append(f.Options(), statusfold.WithRules(mine...))...)
}

// LoadRules is [rulefiles.Load], but takes a path without any rule for a mistake.
func LoadRules(paths ...string) ([]rules.Rule, error) {
	found, err := rulefiles.Load(paths...)
	if err != nil {
		return nil, err
	}
	read := map[string]bool{}
	for _, rule := range found {
		read[filepath.Clean(rule.Position.File)] = true
	}
	for _, path := range paths {
		files, err := document.Files(path)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(files, func(file string) bool { return read[filepath.Clean(file)] }) {
			return nil, fmt.Errorf("%s: there is no rule in it", path)
		}
	}
	return found, nil
}
