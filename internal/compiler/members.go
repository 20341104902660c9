package compiler

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/statusfold/statusfold/internal/library"
	"github.com/statusfold/statusfold/internal/limits"
	"github.com/statusfold/statusfold/internal/value"
)

// The fields of a reflected status that tell how far a member has come.
const (
	observedGeneration = "observedGeneration"
	ownGeneration      = "generation"
	templateGeneration = "resourceTemplateGeneration"
)

// Member is one copy of the object.
type Member struct {
	ClusterName    string
	Status         json.RawMessage
	Applied        bool
	AppliedMessage string
	Health         string
	Stale          bool
}

// memberReader decodes what a rule reads of its members.
type memberReader struct {
	member, status *value.Type
	projection     *value.Projection
	// observed, own and template find the three generations in a status.
	observed, own, template counter
}

// counter is a generation in a status, by slot if the status has a type, else by name.
type counter struct {
	name string
	slot int
}

func (c counter) in(status value.Value) value.Value {
	if c.slot > 0 {
		return status.At(c.slot)
	}
	return status.Get(c.name)
}

func newMemberReader(types *typeSystem, reads *value.Reads) *memberReader {
	m := &memberReader{
		member: types.member, status: types.status,
		observed: counter{name: observedGeneration}, own: counter{name: ownGeneration}, template: counter{name: templateGeneration},
	}
	var extra []value.Field
	for _, c := range []*counter{&m.observed, &m.own, &m.template} {
		if field := m.status.Field(c.name); field != nil {
			c.slot = field.Slot
			reads.Field(c.name).Whole = true
		} else if m.status.Kind == value.Struct && c != &m.observed {
			extra = append(extra, value.Field{Name: c.name, Type: value.Scalar(value.Int)})
			c.slot = len(m.status.Fields) + len(extra)
		}
	}
	m.projection = value.Project(m.status, reads, extra...)
	return m
}

// CheckCount refuses too many members.
func CheckCount(count int) error {
	if count > limits.Members {
		return fmt.Errorf("%w: %d members are more than %d", limits.ErrExceeded, count, limits.Members)
	}
	return nil
}

// CheckName refuses a cluster name that is empty, or the same as the one before it in order.
func CheckName(name, previous string) error {
	switch name {
	case "":
		return fmt.Errorf("%w: a member has no cluster name", ErrInvalidInput)
	case previous:
		return fmt.Errorf("%w: duplicate cluster name", ErrInvalidInput)
	default:
		return nil
	}
}

// enlist puts the members in order, so that no result depends on the caller's.
func (r *run) enlist(fold Fold) (inputBytes int, err error) {
	if err := CheckCount(fold.Count); err != nil {
		return 0, err
	}
	r.members = slices.Grow(r.members[:0], fold.Count)[:fold.Count]
	sorted := true
	for i := range r.members {
		r.members[i] = fold.Member(i)
		sorted = sorted && (i == 0 || r.members[i-1].ClusterName < r.members[i].ClusterName)
	}
	if !sorted {
		slices.SortFunc(r.members, func(a, b Member) int { return strings.Compare(a.ClusterName, b.ClusterName) })
	}
	previous := ""
	for i := range r.members {
		member := &r.members[i]
		if err := cmp.Or(CheckName(member.ClusterName, previous), limits.Bytes("the status", len(member.Status), limits.StatusBytes)); err != nil {
			r.cluster = member.ClusterName
			return 0, err
		}
		previous, inputBytes = member.ClusterName, inputBytes+len(member.Status)
	}
	return inputBytes, nil
}

// decode returns what a projection keeps of a member's status, which is absent if the member is silent.
func (r *run) decode(member *Member, projection *value.Projection) (value.Value, error) {
	if value.IsEmpty(member.Status) {
		return value.Value{}, nil
	}
	r.field, r.cluster = "status", member.ClusterName
	status, err := r.decoder.Decode(&r.Arena, member.Status, projection)
	if err == nil && status.Kind() != value.Struct && status.Kind() != value.Map {
		err = fmt.Errorf("want an object, got %s", status.Kind())
	}
	if err != nil {
		return status, r.invalid(err)
	}
	r.field, r.cluster = "", ""
	return status, nil
}

// read returns `members`, and notes whether all are current.
func (m *memberReader) read(r *run, unstamped bool) (value.Value, error) {
	list := r.Values(len(r.members))
	r.CaughtUp = true
	r.OpenColumns(len(list))
	for i := range r.members {
		member := &r.members[i]
		status, err := r.decode(member, m.projection)
		if err != nil {
			return status, err
		}
		p := m.progress(member, status)
		current := p.lag(r.Generation, unstamped) == current
		r.CaughtUp = r.CaughtUp && current
		if !status.Present() {
			status = m.status.Zero()
		}
		record := r.Blank(m.member)
		record[library.MemberName] = value.OfString(member.ClusterName)
		record[library.MemberStatus] = status
		record[library.MemberApplied] = value.OfBool(member.Applied)
		record[library.MemberReported] = value.OfBool(status.Present())
		record[library.MemberStale] = value.OfBool(member.Stale)
		record[library.MemberCurrent] = value.OfBool(current)
		record[library.MemberGeneration] = value.OfInt(p.own)
		list[i] = value.OfRecord(record)
		r.FillColumns(i, list[i])
	}
	return value.OfList(list), nil
}

// progress is how far a member has come.
type progress struct {
	*Member
	reported, stamped       bool
	observed, own, template int64
}

func (m *memberReader) progress(member *Member, status value.Value) progress {
	if !status.Present() {
		return progress{Member: member}
	}
	template := m.template.in(status)
	p := progress{Member: member, reported: true, stamped: template.Present(), own: m.own.in(status).Int(), template: template.Int()}
	switch observed := m.observed.in(status); observed.Kind() {
	case value.Null:
		p.observed = p.own // The kind has no such field.
	case value.String:
		p.observed, _ = strconv.ParseInt(observed.Text(), 10, 64) // Text that is no number has observed nothing.
	default:
		p.observed = observed.Int()
	}
	return p
}

// lag is why a member is not current.
type lag int

const (
	current lag = iota
	stale
	notApplied
	silent
	unobserved
	behind
)

func (p *progress) lag(hubGeneration int64, unstamped bool) lag {
	switch {
	case p.Stale:
		return stale
	// Without stamps, a failed apply is the only sign that a member still runs an older template.
	case (unstamped || !p.reported) && !p.Applied && p.AppliedMessage != "":
		return notApplied
	case !p.reported:
		return silent
	case p.observed < p.own:
		return unobserved
	case !unstamped && p.template < hubGeneration:
		return behind
	default:
		return current
	}
}

// Lag says why a member is not current.
type Lag struct{ ClusterName, Reason string }

func (p *progress) explain(why lag, hubGeneration int64) Lag {
	var reason string
	switch {
	case why == stale:
		reason = "its status is stale"
	case why == notApplied:
		reason = "the object could not be applied there: " + p.AppliedMessage
	case why == silent:
		reason = "it has reported no status"
	case why == unobserved:
		reason = fmt.Sprintf("its controller has observed generation %d of %d", p.observed, p.own)
	case !p.stamped:
		reason = "it is not stamped with the hub's generation"
	default:
		reason = fmt.Sprintf("it has generation %d of the hub's template, not %d", p.template, hubGeneration)
	}
	return Lag{ClusterName: p.ClusterName, Reason: reason}
}
