package clikit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"sigs.k8s.io/yaml"
)

// Format is a value of --output.
type Format string

// The formats that commands offer.
const (
	Table Format = "table"
	YAML  Format = "yaml"
	JSON  Format = "json"
)

// OutputFlag adds -o to a command. The first choice is the default.
func OutputFlag(command *cobra.Command, choices ...Format) *Format {
	flag := &formatFlag{chosen: choices[0]}
	for _, choice := range choices {
		flag.choices = append(flag.choices, string(choice))
	}
	command.Flags().VarP(flag, "output", "o", "output format")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(flag.choices, cobra.ShellCompDirectiveNoFileComp)))
	return &flag.chosen
}

type formatFlag struct {
	chosen  Format
	choices []string
}

func (f *formatFlag) String() string { return string(f.chosen) }
func (f *formatFlag) Type() string   { return strings.Join(f.choices, "|") }

func (f *formatFlag) Set(value string) error {
	if !slices.Contains(f.choices, value) {
		return fmt.Errorf("want one of %s", strings.Join(f.choices, ", "))
	}
	f.chosen = Format(value)
	return nil
}

// Printer writes a stream of YAML or JSON documents.
type Printer struct {
	Out    io.Writer
	Format Format
	// Heading, if set, is a comment above the next YAML document.
	Heading string

	started bool
}

// Print writes a value as the next document.
func (p *Printer) Print(value any) error {
	text, err := MarshalJSON(value, "  ")
	if err == nil && p.Format == YAML {
		text, err = yaml.JSONToYAML(text)
		if p.Heading != "" {
			text = append([]byte("# "+Line(p.Heading)+"\n"), text...)
		}
		if p.started {
			text = append([]byte("---\n"), text...)
		}
	}
	if err != nil {
		return err
	}
	p.started = true
	_, err = p.Out.Write(text)
	return err
}

// MarshalJSON returns a value and a line feed. All control characters are escaped, also those that JSON allows.
func MarshalJSON(value any, indent string) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	safe := make([]byte, 0, text.Len())
	for _, r := range text.String() {
		if r != '\n' && isControl(r) {
			safe = fmt.Appendf(safe, `\u%04x`, r)
		} else {
			safe = append(safe, string(r)...)
		}
	}
	return safe, nil
}
