package source

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/statusfold/statusfold/rules"
)

var matchKey = regexp.MustCompile(`(?m)^( *)(?:.*[{,]\s*)?"?match"? *:`)

// salvageMatches reads each `match` of a rule file on its own. A YAML syntax error, such as an unquoted ': ' in an
// expression, hides its own rule and all later ones from the parser, and their kinds must be refused all the same.
func salvageMatches(text string) []rules.Match {
	var matches []rules.Match
	for _, at := range matchKey.FindAllStringSubmatchIndex(text, -1) {
		var match rules.Match
		// A match that is itself faulty still gives the fields that could be read.
		_ = yaml.Unmarshal([]byte(mappingAt(text[at[1]:], text[at[2]:at[3]])), &match)
		if match.Kind != "" {
			match.Group, _, _ = strings.Cut(match.Group, "/")
			matches = append(matches, match)
		}
	}
	return matches
}

// mappingAt cuts the value of a key, which stands at the given indentation, from the text after its colon.
func mappingAt(text, indentation string) string {
	const longest = 4 << 10
	text = text[:min(len(text), longest)]
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		return text[:strings.IndexByte(text, '}')+1]
	}
	end := 0
	for line := range strings.Lines(text) {
		content := strings.TrimSpace(line)
		if end > 0 && content != "" && content[0] != '#' && !strings.HasPrefix(line, indentation+" ") {
			break
		}
		end += len(line)
	}
	return text[:end]
}
