package value

import (
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// Decoder reads JSON through a projection. Its values share the input's bytes.
type Decoder struct {
	scanner
	arena *Arena
	// pending holds the items of the lists and maps that are still open.
	pending []Value
	// recent has short strings of the inputs since [Decoder.Forget].
	recent [64]string
}

// Forget must be called before an earlier input may change.
func (d *Decoder) Forget() { clear(d.recent[:]) }

// shared returns an earlier copy of a short string, if there is one. Members repeat a few words, such as the types
// of conditions, and comparing those later then touches one place in memory, not every member's input.
func (d *Decoder) shared(s string) string {
	const longest = 32
	if s == "" || len(s) > longest {
		return s
	}
	known := &d.recent[(len(s)*7+int(s[0])+int(s[len(s)-1])*3)%len(d.recent)]
	if *known != s {
		*known = s
	}
	return *known
}

// Decode returns what p keeps of one JSON value. Null reads as absent.
func (d *Decoder) Decode(arena *Arena, data []byte, p *Projection) (Value, error) {
	d.scanner, d.arena, d.pending = scanner{data: data}, arena, d.pending[:0]
	arena.Spend(len(data) / 4)
	v, err := d.value(p)
	if d.peek(); err == nil && d.pos < len(data) {
		err = d.syntaxError()
	}
	return v, err
}

// IsEmpty reports whether data is nothing, null or {}.
func IsEmpty(data []byte) bool {
	s := scanner{data: data}
	if s.accept('{') {
		if !s.accept('}') {
			return false
		}
	} else if s.literal("null") != nil {
		s.pos = 0
	}
	s.peek()
	return s.pos == len(data)
}

func (d *Decoder) value(p *Projection) (Value, error) {
	want := p.typ.Kind
	switch first := d.peek(); first {
	case '"':
		s, err := d.text()
		if want == String || err != nil {
			return OfString(d.shared(s)), err
		}
		if v, ok := ParseText(s, p.typ); ok {
			return v, nil
		}
		return Value{}, mismatch(p.typ, String)
	case '{':
		if want == Struct {
			return d.record(p)
		}
		return d.collection(p, Map, '}')
	case '[':
		return d.collection(p, List, ']')
	case 't', 'f':
		if err := d.skip(); err != nil {
			return Value{}, err
		}
		if want != Bool && want != Any {
			return Value{}, mismatch(p.typ, Bool)
		}
		return OfBool(first == 't'), nil
	case 'n':
		return p.typ.Zero(), d.skip()
	default:
		if want == Int {
			if n, ok := d.smallCount(); ok {
				return OfInt(n), nil
			}
		}
		start := d.pos
		if !d.number() {
			return Value{}, d.syntaxError()
		}
		return parseNumber(borrow(d.data[start:d.pos]), p.typ)
	}
}

func parseNumber(digits string, t *Type) (Value, error) {
	if t.Kind == Quantity && isQuantity(digits) {
		return OfQuantity(digits), nil
	}
	n, err := strconv.ParseInt(digits, 10, 64)
	switch {
	case err == nil && (t.Kind == Int || t.Kind == Any):
		return OfInt(n), checkWidth(n, t)
	case err == nil && t.Kind != Double:
		return Value{}, mismatch(t, Int)
	}
	f, err := strconv.ParseFloat(digits, 64)
	if err != nil || t.Kind != Double && t.Kind != Any {
		return Value{}, mismatch(t, Double)
	}
	return OfDouble(f), nil
}

func (d *Decoder) text() (string, error) {
	start := d.pos
	plain, ok := d.quoted()
	if plain {
		return borrow(d.data[start+1 : d.pos-1]), nil
	}
	if !ok {
		return "", d.syntaxError()
	}
	// The syntax is checked; the only error left is invalid UTF-8, which is replaced as encoding/json does.
	unquoted, _ := jsontext.AppendUnquote(d.arena.buffer(d.pos-start), d.data[start:d.pos])
	return borrow(unquoted), nil
}

func (d *Decoder) key() (string, error) {
	if key, ok := d.plainKey(); ok {
		return key, nil
	}
	if d.peek() != '"' {
		return "", d.syntaxError()
	}
	key, err := d.text()
	if err == nil && !d.accept(':') {
		err = d.syntaxError()
	}
	return key, err
}

func (d *Decoder) record(p *Projection) (Value, error) {
	record := d.arena.Copy(p.blank)
	more, err := d.open('}')
	for ; more; more, err = d.next('}') {
		key, err := d.key()
		if err != nil {
			return Value{}, err
		}
		if field := p.field(key); field != nil {
			record[field.slot], err = d.value(field.Projection)
		} else {
			err = d.skip()
		}
		if err != nil {
			return Value{}, Within(key, err)
		}
	}
	return OfRecord(record), err
}

func (d *Decoder) collection(p *Projection, kind Kind, closer byte) (Value, error) {
	if p.typ.Kind != kind && p.typ.Kind != Any {
		return Value{}, mismatch(p.typ, kind)
	}
	start := len(d.pending)
	more, err := d.open(closer)
	for ; more; more, err = d.next(closer) {
		if err := d.item(p.element, kind, len(d.pending)-start); err != nil {
			return Value{}, err
		}
	}
	items := d.arena.Copy(d.pending[start:])
	d.pending = d.pending[:start]
	if kind == Map {
		return d.arena.Map(items), err
	}
	return OfList(items), err
}

func (d *Decoder) item(p *Projection, container Kind, index int) (err error) {
	var key string
	if container == Map {
		if key, err = d.key(); err != nil {
			return err
		}
		d.pending = append(d.pending, OfString(key))
	}
	item, err := d.value(p)
	switch {
	case err == nil:
		d.pending = append(d.pending, item)
		return nil
	case container == Map:
		return Within(key, err)
	default:
		return atIndex(index, err)
	}
}
