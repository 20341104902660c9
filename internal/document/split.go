package document

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/statusfold/statusfold/internal/limits"
)

// splitter cuts a stream into documents before they are parsed. That bounds each one's size, keeps a malformed one
// from hiding the rest, and lets a program on the other end of a pipe wait for the answer to each JSON document.
// The readers of apimachinery do none of these, and count no lines.
type splitter struct {
	input *bufio.Reader
	// pending is what has been read and not yet handed out, to the end of a line, and line is where it starts.
	pending []byte
	line    int
	// err is why nothing more can be read.
	err error
	// inJSON says that a document since the last marker has opened with a brace.
	inJSON bool
}

type chunk struct {
	text   []byte
	line   int
	isJSON bool
}

// next returns the next document's text, or io.EOF.
func (s *splitter) next() (chunk, error) {
	first, found := s.skipToContent()
	if !found {
		return chunk{line: s.line}, s.err
	}
	next := chunk{line: s.line}
	s.inJSON = s.inJSON || first == '{'
	size := 0
	if first == '{' || first == '[' {
		size = s.jsonSize()
	}
	if next.isJSON = size > 0; !next.isJSON {
		size = s.yamlSize()
		if size == len(s.pending) && s.err != nil && !errors.Is(s.err, io.EOF) {
			return chunk{line: s.line + bytes.Count(s.pending, []byte("\n"))}, s.err
		}
	}
	if err := limits.Bytes("the document", size, limits.DocumentBytes); err != nil {
		return next, err
	}
	next.text = s.take(size)
	return next, nil
}

// fill reads one more line, and reports whether there was any.
func (s *splitter) fill() bool {
	start := len(s.pending)
	for s.err == nil {
		more, err := s.input.ReadSlice('\n')
		s.pending = append(s.pending, more...)
		// The slack is for the line that ends a document.
		s.err = limits.Bytes("the document", len(s.pending)-s.input.Size(), limits.DocumentBytes)
		if !errors.Is(err, bufio.ErrBufferFull) {
			s.err = cmp.Or(s.err, err)
			break
		}
	}
	return len(s.pending) > start
}

func (s *splitter) take(size int) []byte {
	taken := s.pending[:size:size]
	s.pending = s.pending[size:]
	s.line += bytes.Count(taken, []byte("\n"))
	return taken
}

// lineAt returns the line that starts at an offset. At the end of the stream it is empty.
func (s *splitter) lineAt(offset int) []byte {
	if offset == len(s.pending) {
		s.fill()
	}
	return through(s.pending[offset:], "\n")
}

// through returns text up to and with the first of some characters, or all of it.
func through(text []byte, characters string) []byte {
	return text[:cmp.Or(bytes.IndexAny(text, characters)+1, len(text))]
}

const (
	space = " \t\r\n"
	// byteOrderMark turns up inside a stream when files are concatenated.
	byteOrderMark = "\uFEFF"
)

// skipToContent drops blank lines, comments and document markers, and returns the first character after them.
func (s *splitter) skipToContent() (first byte, found bool) {
	for len(s.pending) > 0 || s.fill() {
		switch rest := bytes.TrimLeft(s.pending, " \t"); {
		case bytes.HasPrefix(s.pending, []byte(byteOrderMark)):
			s.take(len(byteOrderMark))
		case isMarker(s.pending):
			s.take(len("---"))
			s.inJSON = false
		case len(rest) == 0 || bytes.ContainsAny(rest[:1], "#\r\n") || bytes.HasPrefix(rest, []byte("%YAML")):
			s.take(len(through(s.pending, "\r\n")))
		default:
			return rest[0], true
		}
	}
	return 0, false
}

func isMarker(head []byte) bool {
	return (bytes.HasPrefix(head, []byte("---")) || bytes.HasPrefix(head, []byte("..."))) &&
		(len(head) == 3 || bytes.ContainsAny(head[3:4], space))
}

// jsonSize returns the size of the JSON object or array that comes next, or 0.
func (s *splitter) jsonSize() int {
	decoder := jsontext.NewDecoder(&lookahead{splitter: s}, jsontext.AllowDuplicateNames(true))
	if decoder.SkipValue() != nil {
		return 0
	}
	return int(decoder.InputOffset())
}

// yamlSize finds the next marker. Among JSON documents, text also ends at the next line that opens with a brace, so
// that one broken line is one error.
func (s *splitter) yamlSize() int {
	first := s.lineAt(0)
	if bytes.HasPrefix(first, []byte(`{"`)) && bytes.HasSuffix(bytes.TrimRight(first, space), []byte("}")) {
		return len(first)
	}
	for size := len(first); ; {
		line := s.lineAt(size)
		if head := bytes.TrimPrefix(line, []byte(byteOrderMark)); len(head) == 0 || isMarker(head) || s.inJSON && head[0] == '{' {
			return size
		}
		size += len(line)
	}
}

// lookahead reads a splitter's input without consuming it.
type lookahead struct {
	splitter *splitter
	offset   int
}

func (l *lookahead) Read(p []byte) (int, error) {
	if l.offset == len(l.splitter.pending) && !l.splitter.fill() {
		return 0, l.splitter.err
	}
	n := copy(p, l.splitter.pending[l.offset:])
	l.offset += n
	return n, nil
}
