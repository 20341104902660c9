package karmada

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/statusfold/statusfold"
)

// maxMessageBytes bounds a refusal's message, which Karmada copies into Events.
const maxMessageBytes = 2 << 10

// refusal is the status of a response that is not successful. Its code has the meaning of an HTTP status.
type refusal struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (r *refusal) Error() string { return r.Message }

func refuse(code int, format string, args ...any) *refusal {
	return &refusal{Code: code, Message: clip(fmt.Sprintf(format, args...), maxMessageBytes)}
}

func refusalFor(err error) *refusal {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r
	}
	code := http.StatusInternalServerError
	switch {
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		code = http.StatusGatewayTimeout
	case errors.Is(err, statusfold.ErrLimit):
		code = http.StatusRequestEntityTooLarge
	case errors.Is(err, statusfold.ErrInvalidInput):
		code = http.StatusBadRequest
	case errors.Is(err, statusfold.ErrNoRule):
		code = http.StatusNotFound
	}
	return refuse(code, "%v", err)
}

func clip(text string, size int) string {
	if len(text) <= size {
		return text
	}
	return strings.ToValidUTF8(text[:size], "") + "…"
}
