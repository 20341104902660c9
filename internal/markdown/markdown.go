// Package markdown finds the code blocks, links and headings in the manual, for the tests that run it.
package markdown

import (
	"regexp"
	"slices"
	"strings"
)

// Page is what tests need of a Markdown file.
type Page struct {
	Blocks []Block
	// Links holds each link's target, and Anchors each heading's fragment as GitHub spells it.
	Links, Anchors []string
}

// Block is a fenced code block.
type Block struct {
	Line     int
	Language string
	// Marks are the words after the language.
	Marks []string
	Text  string
}

// Has reports whether the block bears a mark.
func (b Block) Has(mark string) bool { return slices.Contains(b.Marks, mark) }

// File returns the name in the mark file=NAME, or "".
func (b Block) File() string {
	for _, mark := range b.Marks {
		if name, found := strings.CutPrefix(mark, "file="); found {
			return name
		}
	}
	return ""
}

var (
	fence       = regexp.MustCompile("^( *)```(\\S*)(.*)")
	heading     = regexp.MustCompile(`^#+ (.*)`)
	codeSpan    = regexp.MustCompile("`[^`]*`")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)
)

// Parse reads a page.
func Parse(text string) Page {
	var page Page
	var open *Block
	var indent string
	for i, line := range strings.Split(text, "\n") {
		switch match := fence.FindStringSubmatch(line); {
		case match != nil && open == nil:
			open, indent = &Block{Line: i + 1, Language: match[2], Marks: strings.Fields(match[3])}, match[1]
		case match != nil:
			page.Blocks, open = append(page.Blocks, *open), nil
		case open != nil:
			open.Text += strings.TrimPrefix(line, indent) + "\n"
		default:
			page.readProse(line)
		}
	}
	return page
}

func (p *Page) readProse(line string) {
	if match := heading.FindStringSubmatch(line); match != nil {
		p.Anchors = append(p.Anchors, strings.ReplaceAll(strings.ToLower(notInAnchor.ReplaceAllString(match[1], "")), " ", "-"))
	}
	for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(line, ""), -1) {
		p.Links = append(p.Links, match[1])
	}
}
