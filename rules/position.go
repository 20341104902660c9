package rules

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// Position is a place in a file. Lines and columns count characters from 1.
type Position struct {
	File         string
	Line, Column int

	// text is the whole line, for a caret to point into.
	text string
}

func (p Position) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// Error is one fault in a rule file. It prints as "file:line:column: message", then the line with a caret.
type Error struct {
	Position Position
	Message  string

	cause error
}

func (e *Error) Error() string {
	const margin, longest = 60, 1000 // A message may quote the file.
	heading := fmt.Sprintf("%s: %.*s", e.Position, longest, e.Message)
	line, column := []rune(e.Position.text), e.Position.Column-1
	if len(line) == 0 || column < 0 || column > len(line) {
		return heading
	}
	start := max(0, column-margin)
	shown := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, string(line[start:min(len(line), column+margin)]))
	return heading + "\n | " + shown + "\n | " + strings.Repeat(" ", column-start) + "^"
}

// Unwrap returns the sentinel error behind the fault, if there is one.
func (e *Error) Unwrap() error { return e.cause }

// Text is a YAML scalar that remembers where it stands. The zero Text is one that was not given.
type Text struct {
	Value string

	source *source
	node   *yaml.Node
}

// Position returns where the character at an offset in Value stands in the file.
func (t Text) Position(offset int) Position {
	if t.source == nil {
		return Position{}
	}
	line, column := t.source.locate(t.node, offset)
	return t.source.position(line, column)
}

// source is the text of a rule file, which may itself be a scalar of a ConfigMap.
type source struct {
	file  string
	lines []string
	outer *Text
}

func newSource(file, text string, outer *Text) *source {
	return &source{file: file, lines: strings.Split(text, "\n"), outer: outer}
}

func (s *source) position(line, column int) Position {
	line = max(1, min(line, len(s.lines)))
	if s.outer == nil {
		return Position{File: s.file, Line: line, Column: column, text: strings.TrimSuffix(s.lines[line-1], "\r")}
	}
	offset := column - 1
	for _, before := range s.lines[:line-1] {
		offset += utf8.RuneCountInString(before) + 1
	}
	return s.outer.Position(offset)
}

// locate finds a character of a scalar in the file. Quoting, indenting and folding only add characters or change
// white space, so it pairs off the value's other characters with the file's, in order.
func (s *source) locate(node *yaml.Node, offset int) (line, column int) {
	value := []rune(node.Value)
	var wanted []rune
	for i, r := range value {
		if !unicode.IsSpace(r) {
			if wanted = append(wanted, r); i >= offset {
				break
			}
		}
	}
	line, column = node.Line, node.Column
	switch {
	case node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		line, column = line+1, 1
	case node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		column++
	}
	for ; len(wanted) > 0 && line <= len(s.lines); line, column = line+1, 1 {
		for text := []rune(s.lines[line-1]); column <= len(text); column++ {
			r, width := text[column-1], 1
			if r == '\\' && node.Style&yaml.DoubleQuotedStyle != 0 {
				r, width = escape(text[column:], wanted[0])
			}
			if r == wanted[0] {
				if wanted = wanted[1:]; len(wanted) == 0 {
					return line, column
				}
			}
			column += width - 1
		}
	}
	return node.Line, node.Column
}

// escape returns the width of the escape whose backslash precedes rest, and wanted unless it stands for space.
func escape(rest []rune, wanted rune) (r rune, width int) {
	if len(rest) == 0 || strings.ContainsRune("ntr ", rest[0]) {
		return ' ', 2
	}
	return wanted, 2 + map[rune]int{'x': 2, 'u': 4, 'U': 8}[rest[0]]
}
