package suggest

import (
	"fmt"
	"strings"
)

// YAMLFault takes the line out of an error of the YAML library, and adds the likely cause where its words name none.
func YAMLFault(err error) (line int, message string) {
	line, message = 1, strings.TrimPrefix(err.Error(), "yaml: ")
	if _, err := fmt.Sscanf(message, "line %d:", &line); err == nil {
		_, message, _ = strings.Cut(message, ": ")
	}
	if strings.HasSuffix(message, "cannot start any token") {
		message += "; is it a tab, or a ``` from a web page?"
	}
	return line, message
}
