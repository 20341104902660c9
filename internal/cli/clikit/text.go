package clikit

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Line makes text safe as part of one line on a terminal: control characters are shown as escapes.
func Line(text string) string { return escape(text, "") }

// Text is [Line] for text of several lines: it keeps line feeds and tabs.
func Text(text string) string { return escape(text, "\n\t") }

func escape(text, keep string) string {
	var safe strings.Builder
	for _, r := range text {
		if isControl(r) && !strings.ContainsRune(keep, r) {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// isControl includes the characters that reorder or break a line.
func isControl(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Count returns a number with its noun: "1 rule", "2 rules".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Row joins cells, each made safe by [Line], into a line for a tabwriter.
func Row(cells ...string) string {
	safe := make([]string, len(cells))
	for i, cell := range cells {
		safe[i] = Line(cell)
	}
	return strings.Join(safe, "\t")
}
