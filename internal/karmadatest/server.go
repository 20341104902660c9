package karmadatest

import (
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// Log collects what a program writes, for a test to read meanwhile.
type Log struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (l *Log) Write(p []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.Write(p)
}

func (l *Log) String() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.String()
}

// Await waits for text that matches a pattern, and returns the pattern's last group.
func (l *Log) Await(t testing.TB, pattern string) string {
	t.Helper()
	wanted := regexp.MustCompile(pattern)
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if groups := wanted.FindStringSubmatch(l.String()); groups != nil {
			return groups[len(groups)-1]
		}
	}
	t.Fatalf("no match for %s in:\n%s", pattern, l)
	return ""
}

// Address waits until `statusfold serve` listens, and says where.
func (l *Log) Address(t testing.TB) string {
	t.Helper()
	return l.Await(t, `"msg":"listening","address":"([^"]+)"`)
}

// Get returns the HTTP status and the body at one of the server's other paths.
func (c Client) Get(path string) (int, string, error) {
	reply, err := c.HTTP.Get(c.URL + path)
	if err != nil {
		return 0, "", err
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	return reply.StatusCode, string(body), err
}

// AwaitReady waits until /readyz passes.
func (c Client) AwaitReady(t testing.TB) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(10 * time.Millisecond) {
		code, body, err := c.Get("/readyz")
		if code == http.StatusOK {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("/readyz gives %d %q, error %v", code, body, err)
		}
	}
}
