package value

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// FieldError says where in a value something is wrong.
type FieldError struct {
	Path string
	Err  error
}

func (e *FieldError) Error() string { return e.Path + ": " + e.Err.Error() }
func (e *FieldError) Unwrap() error { return e.Err }

// Within returns err as an error under the named field.
func Within(name string, err error) error {
	var inner *FieldError
	if !errors.As(err, &inner) {
		return &FieldError{Path: strings.Clone(name), Err: err}
	}
	if strings.HasPrefix(inner.Path, "[") {
		return &FieldError{Path: name + inner.Path, Err: inner.Err}
	}
	return &FieldError{Path: name + "." + inner.Path, Err: inner.Err}
}

func atIndex(index int, err error) error { return Within("["+strconv.Itoa(index)+"]", err) }

// mismatch names kinds only, since errors reach logs and a value may be confidential.
func mismatch(want *Type, got Kind) error {
	switch {
	case want.Kind == Timestamp && got == String:
		return errors.New("want a timestamp such as 2026-01-02T15:04:05Z, got another string")
	case want.Kind == Int && got == Double:
		return errors.New("want integer, got a number that is fractional or beyond 64 bits")
	default:
		return fmt.Errorf("want %s, got %s", want, got)
	}
}

func checkWidth(n int64, t *Type) error {
	if t.Narrow && n != int64(int32(n)) {
		return fmt.Errorf("%d overflows a 32-bit integer", n)
	}
	return nil
}
