package karmada

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"

	"github.com/statusfold/statusfold/internal/limits"
)

// Requests larger than largeRequestBytes take turns. That bounds the memory which they hold, and delays no request
// of the usual size.
const (
	largeRequestBytes   = 1 << 20
	largeRequestsAtOnce = 2
)

type turns chan struct{}

// readBody reads a request's body within the deadline of ctx. With an error it returns the start of the body.
// The caller must call release when it is done with the request.
func readBody(ctx context.Context, w http.ResponseWriter, r *http.Request, large turns) (_ []byte, release func(), _ error) {
	release = func() {}
	if deadline, ok := ctx.Deadline(); ok {
		// A ResponseWriter that cannot do this leaves slow callers to its server's timeouts.
		_ = http.NewResponseController(w).SetReadDeadline(deadline)
	}
	head, err := io.ReadAll(io.LimitReader(r.Body, largeRequestBytes))
	if err != nil || len(head) < largeRequestBytes {
		return head, release, readError(err)
	}
	if err := checkSize(r.ContentLength); err != nil {
		return head, release, err
	}
	select {
	case large <- struct{}{}:
		release = func() { <-large }
	case <-ctx.Done():
		return head, release, fmt.Errorf("waiting for other large requests: %w", ctx.Err())
	}
	body, err := readRest(head, r.Body)
	if err := errors.Join(readError(err), checkSize(int64(len(body)))); err != nil {
		return head, release, err
	}
	return body, release, nil
}

// readRest stops one byte past the limit. It grows in a few large steps, where [io.ReadAll] would leave garbage of
// several times the body's size.
func readRest(body []byte, rest io.Reader) ([]byte, error) {
	for size := len(body); len(body) >= size && len(body) <= limits.DocumentBytes; {
		size = min(4*size+1, limits.DocumentBytes+1)
		buffer := bytes.NewBuffer(append(make([]byte, 0, size+bytes.MinRead), body...))
		if _, err := buffer.ReadFrom(io.LimitReader(rest, int64(size-len(body)))); err != nil {
			return nil, err
		}
		body = buffer.Bytes()
	}
	return body, nil
}

func checkSize(size int64) error {
	return limits.Bytes("the request", int(min(size, limits.DocumentBytes+1)), limits.DocumentBytes)
}

func readError(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, os.ErrDeadlineExceeded):
		return refuse(http.StatusGatewayTimeout, "the request did not arrive within its timeout")
	default:
		return refuse(http.StatusBadRequest, "reading the request: %v", err)
	}
}
