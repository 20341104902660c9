package clikit

import (
	"errors"
	"fmt"
)

// ErrReported makes the program exit with 1 and print nothing more: the command's output has said what failed.
var ErrReported = errors.New("failure already reported")

// UsageError makes the program exit with 2. What cobra itself refuses (flags, Args, required flags) does so too.
type UsageError struct{ error }

// Usagef returns a [UsageError].
func Usagef(format string, args ...any) error { return UsageError{fmt.Errorf(format, args...)} }
