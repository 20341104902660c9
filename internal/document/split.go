package document

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/statusfold/statusfold/internal/limits"
)

// splitter cuts a stream into documents before they are parsed. That bounds each one's size, keeps a malformed one
// from hiding the rest, and lets a program on the other end of a pipe wait for the answer to each JSON document.
type splitter struct {
	input *bufio.Reader
	// pending is what has been read and not yet handed out, and line is where it starts.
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

// fill reads up to the end of a line, or a buffer's worth of a long one.
func (s *splitter) fill() bool {
	if s.err == nil {
		// The slack is for looking at the start of the next document.
		s.err = limits.Bytes("the document", len(s.pending)-2*s.input.Size(), limits.DocumentBytes)
	}
	if s.err != nil {
		return false
	}
	more, err := s.input.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) {
		s.err = err
	}
	s.pending = append(s.pending, more...)
	return len(more) > 0
}

func (s *splitter) take(size int) []byte {
	taken := s.pending[:size:size]
	s.pending = s.pending[size:]
	s.line += bytes.Count(taken, []byte("\n"))
	return taken
}

// head returns what has arrived of the line that starts at an offset, which is enough to tell what sort it is.
func (s *splitter) head(offset int) []byte {
	const enough = 64
	for {
		head := s.pending[offset:min(len(s.pending), offset+enough)]
		if end := bytes.IndexByte(head, '\n'); end >= 0 {
			return head[:end+1]
		}
		if len(head) == enough || !s.fill() {
			return head
		}
	}
}

// endOfLine returns the offset past the line that holds an offset.
func (s *splitter) endOfLine(offset int) int {
	for {
		if end := bytes.IndexByte(s.pending[offset:], '\n'); end >= 0 {
			return offset + end + 1
		}
		if offset = len(s.pending); !s.fill() {
			return offset
		}
	}
}

const (
	space = " \t\r\n"
	// byteOrderMark turns up inside a stream when files are concatenated.
	byteOrderMark = "\uFEFF"
)

// indent returns the offset of the first character that is no space or tab.
func (s *splitter) indent() int {
	offset := 0
	for (offset < len(s.pending) || s.fill()) && (s.pending[offset] == ' ' || s.pending[offset] == '\t') {
		offset++
	}
	return offset
}

// skipToContent drops blank lines, comments and document markers, and returns the first character after them.
func (s *splitter) skipToContent() (first byte, found bool) {
	for {
		indent := s.indent()
		if indent == len(s.pending) {
			return 0, false
		}
		switch first, head := s.pending[indent], s.head(0); {
		case bytes.HasPrefix(head, []byte(byteOrderMark)):
			s.take(len(byteOrderMark))
		case isMarker(head):
			s.take(len("---"))
			s.inJSON = false
		case first == '\r' || first == '\n' || first == '#' || bytes.HasPrefix(head, []byte("%YAML")):
			s.skipLine()
		default:
			return first, true
		}
	}
}

// skipLine also stops at a lone carriage return, which ends a line in YAML.
func (s *splitter) skipLine() {
	for {
		if end := bytes.IndexAny(s.pending, "\r\n"); end >= 0 {
			s.take(end + 1)
			return
		}
		if s.take(len(s.pending)); !s.fill() {
			return
		}
	}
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
	end := s.endOfLine(0)
	if line := bytes.TrimRight(s.pending[:end], space); bytes.HasPrefix(line, []byte(`{"`)) && bytes.HasSuffix(line, []byte("}")) {
		return end
	}
	for {
		head := bytes.TrimPrefix(s.head(end), []byte(byteOrderMark))
		if len(head) == 0 || isMarker(head) || s.inJSON && head[0] == '{' {
			return end
		}
		end = s.endOfLine(end)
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
