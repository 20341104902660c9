// Package document reads streams of YAML and JSON documents, as kubectl writes them and as people save them.
package document

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/statusfold/statusfold/internal/limits"
)

// Document is one document of a stream, converted to JSON.
type Document struct {
	File string
	// Line is where the document's content starts, counted from 1.
	Line int
	JSON []byte
}

// Errorf returns an error that starts with the document's "file:line".
func (d Document) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", d.File, d.Line, fmt.Errorf(format, args...))
}

// Read yields the documents that are not empty, each as soon as it has arrived. The name file is for errors only.
// A malformed document yields an error, and reading goes on with the next; a stream that cannot be read, or a
// document past [limits.DocumentBytes], yields a last error.
func Read(file string, r io.Reader) iter.Seq2[Document, error] {
	return func(yield func(Document, error) bool) {
		text := transform.NewReader(r, unicode.BOMOverride(encoding.UTF8Validator))
		stream := splitter{input: bufio.NewReaderSize(text, 64<<10), line: 1}
		for {
			next, err := stream.next()
			at := Document{File: file, Line: next.line}
			switch {
			case errors.Is(err, io.EOF):
				return
			case errors.Is(err, encoding.ErrInvalidUTF8):
				yield(at, at.Errorf("the text is neither UTF-8 nor UTF-16 with a byte-order mark; save it as UTF-8"))
				return
			case err != nil:
				yield(at, at.Errorf("%w", err))
				return
			case next.isJSON:
				if !yield(fromJSON(at, next.text)) {
					return
				}
			case !fromYAML(at, next.text, yield):
				return
			}
		}
	}
}

// ReadAll returns all the documents, or the first error.
func ReadAll(file string, r io.Reader) ([]Document, error) {
	var all []Document
	for document, err := range Read(file, r) {
		if err != nil {
			return nil, err
		}
		all = append(all, document)
	}
	return all, nil
}

// mostItems bounds the memory for a document of very short values. What kubectl writes reaches
// [limits.DocumentBytes] first.
const mostItems = 4_000_000

var (
	errTooDeep = fmt.Errorf("%w: the document is nested more than %d deep", limits.ErrExceeded, limits.Depth)
	errTooMany = fmt.Errorf("%w: the document has more than %d million items", limits.ErrExceeded, mostItems/1_000_000)
)

// fromJSON refuses what the splitter lets through: repeated keys, deep nesting and too many items.
func fromJSON(at Document, text []byte) (Document, error) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text))
	for items := 0; ; {
		parent, _ := decoder.StackIndex(decoder.StackDepth())
		token, err := decoder.ReadToken()
		if parent == '[' && token.Kind() != ']' {
			items++
		}
		switch fault, repeated := errors.AsType[*jsontext.SyntacticError](err); {
		case errors.Is(err, io.EOF):
			at.JSON = bytes.TrimSpace(text)
			return at, nil
		case repeated:
			at.Line += bytes.Count(text[:fault.ByteOffset], []byte("\n"))
			return at, at.Errorf("the key %q is given twice", fault.JSONPointer.LastToken())
		case err != nil:
			return at, at.Errorf("%w", err)
		case decoder.StackDepth() > limits.Depth:
			return at, at.Errorf("%w", errTooDeep)
		case items > mostItems:
			return at, at.Errorf("%w", errTooMany)
		}
	}
}
