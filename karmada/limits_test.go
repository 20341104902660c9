package karmada_test

import (
	"bytes"

	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/internal/karmadatest"
	"github.com/statusfold/statusfold/internal/limits"
)

const (
	mib          = 1 << 20
	requestStart = `{"request":{"uid":"1","operation":"AggregateStatus",`
	objectStart  = `{"apiVersion":"example.com/v1","kind":"Widget","padding":"`
	smallObject  = `"object":` + objectStart + `"},`
)

// endless repeats a text without holding more than a little of it.
type endless struct {
	text   string
	offset int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.offset:])
	e.offset = (e.offset + n) % len(e.text)
	return n, nil
}

// padded gives start, then size bytes of filler, then end.
func padded(start, filler string, size int, end string) io.Reader {
	middle := io.LimitReader(&endless{text: strings.Repeat(filler, 4096)}, int64(size))
	return io.MultiReader(strings.NewReader(start), middle, strings.NewReader(end))
}

func requestOf(size int) io.Reader {
	start, end := requestStart+smallObject+`"padding":"`, `"}}`
	return padded(start, "x", size-len(start)-len(end), end)
}

func objectOf(size int) io.Reader {
	return padded(requestStart+`"object":`+objectStart, "x", size-len(objectStart)-len(`"}`), `"}}}`)
}

func statusOf(size int) io.Reader {
	start := requestStart + smallObject + `"aggregatedStatus":[{"clusterName":"east","status":{"padding":"`
	return padded(start, "x", size-len(`{"padding":""}`), `"}}]}}`)
}

func membersOf(count int) io.Reader {
	items := make([]string, count)
	for i := range items {
		items[i] = fmt.Sprintf(`{"clusterName":"c%d","status":{"count":1}}`, i)
	}
	return strings.NewReader(requestStart + smallObject + `"aggregatedStatus":[` + strings.Join(items, ",") + `]}}`)
}

func TestLimits(t *testing.T) {
	w := newWebhook(t, always(newEngine(t)))
	const (
		largeRequest = "the request is larger than 64 MiB"
		largeObject  = "request.object is larger than 3 MiB"
		manyMembers  = "more than 50000 members"
	)
	tests := []struct {
		name     string
		body     io.Reader
		declared int64
		refusal  string
		// allocated caps all that the request allocates, garbage included.
		allocated uint64
	}{
		{"a request at the limit", requestOf(limits.DocumentBytes), -1, "", 256 * mib},
		{"a request one byte over", requestOf(limits.DocumentBytes + 1), -1, largeRequest, 256 * mib},
		{"a request of 1 GiB", requestOf(1 << 30), -1, largeRequest, 256 * mib},
		{"a request that declares 1 GiB", requestOf(1 << 30), 1 << 30, largeRequest, 16 * mib},
		{"an object at the limit", objectOf(statusfold.MaxObjectBytes), -1, "", 64 * mib},
		{"an object one byte over", objectOf(statusfold.MaxObjectBytes + 1), -1, largeObject, 32 * mib},
		{"an object of 60 MiB", objectOf(60 * mib), -1, largeObject, 256 * mib},
		{"a status at the limit", statusOf(statusfold.MaxStatusBytes), -1, "", 32 * mib},
		{"a status one byte over", statusOf(statusfold.MaxStatusBytes + 1), -1, "larger than 1.5 MiB", 32 * mib},
		{"members at the limit", membersOf(statusfold.MaxMembers), -1, "", 128 * mib},
		{"one member over", membersOf(statusfold.MaxMembers + 1), -1, manyMembers, 64 * mib},
		{"20 million members", padded(requestStart+smallObject+`"aggregatedStatus":[`, "{},", 60*mib, `{}]}}`), -1, manyMembers, 256 * mib},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			request := post(test.body)
			request.ContentLength = test.declared
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			status, got := w.do(t, request)
			runtime.ReadMemStats(&after)
			if status != http.StatusOK || got.UID != "1" || got.Successful != (test.refusal == "") {
				t.Fatalf("HTTP %d, uid %q, refusal %v", status, got.UID, got.Status)
			}
			if !got.Successful {
				wantRefusal(t, got.Status, http.StatusRequestEntityTooLarge, test.refusal)
			}
			if used := after.TotalAlloc - before.TotalAlloc; used > test.allocated {
				t.Errorf("allocated %d MiB, want at most %d", used/mib, test.allocated/mib)
			}
		})
	}
}

func TestLargeRequestsTakeTurnsAndDelayNoOther(t *testing.T) {
	w := newWebhook(t, always(newEngine(t)))
	var running sync.WaitGroup
	var feeds []io.Closer
	for range 2 {
		body, feed := io.Pipe()
		running.Go(func() { w.ServeHTTP(httptest.NewRecorder(), post(body)) })
		_, err := io.Copy(feed, requestOf(2*mib))
		check(t, err)
		feeds = append(feeds, feed)
	}

	if _, got := w.do(t, post(bytes.NewReader(karmadatest.Request("1", "InterpretHealth", widget(t, ""), nil)))); !got.Successful {
		t.Errorf("a small request is %v", got.Status)
	}
	_, third := w.do(t, httptest.NewRequest(http.MethodPost, "/?timeout=50ms", requestOf(2*mib)))
	wantRefusal(t, third.Status, http.StatusGatewayTimeout, "waiting for other large requests")

	for _, feed := range feeds {
		check(t, feed.Close())
	}
	running.Wait()
	if _, got := w.do(t, post(requestOf(2*mib))); !got.Successful {
		t.Errorf("once the others are done, a large request is %v", got.Status)
	}
}
