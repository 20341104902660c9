package library

import "github.com/statusfold/statusfold/internal/value"

// reasonNotReported is the reason of an all condition that a member has not reported.
const reasonNotReported = "MemberNotReported"

// camp is the members that say the same of a condition, and the first such condition.
type camp struct {
	Roll
	condition value.Value
}

func (k *camp) join(member, condition value.Value) {
	if k.count == 0 {
		k.condition = condition
	}
	k.add(member)
}

// poll is how the members stand on one type of condition.
type poll struct {
	yes, no, undecided camp
	// missing are the members that lack the condition, and those whose word for it has gone stale.
	missing Roll
	// outdated says that some member's condition is about an earlier generation of its object.
	outdated bool
}

func takePoll(c *Context, args []value.Value) (p poll, ok bool) {
	lists, conditionType := args[1].Items(), args[2].Text()
	var generation value.Getter
	for i, member := range args[0].Items() {
		if !IsMember(member) {
			return p, false
		}
		c.Spend(8)
		condition := findCondition(c, lists[i].Items(), conditionType)
		if !condition.Present() {
			p.missing.add(member)
			continue
		}
		observed := generation.Get(condition, "observedGeneration")
		p.outdated = p.outdated || observed.Kind() == value.Int && observed.Present() && observed.Int() < member.At(MemberGeneration).Int()
		switch c.statusOf(condition) {
		case conditionTrue:
			p.yes.join(member, condition)
		case conditionFalse:
			p.no.join(member, condition)
		default:
			p.undecided.join(member, condition)
		}
		if member.At(MemberStale).IsTrue() {
			p.missing.add(member)
		}
	}
	return p, true
}

func conditionAll(c *Context, args []value.Value, _ *value.Type) value.Value {
	p, ok := takePoll(c, args)
	switch {
	case !ok:
		return notMembers()
	case p.no.count > 0:
		return p.verdict(c, p.no, conditionFalse)
	case p.yes.count+p.undecided.count == 0:
		return value.Value{}
	case p.missing.count > 0:
		sample := p.yes.condition
		if p.yes.count == 0 {
			sample = p.undecided.condition
		}
		sample = c.With(c.With(sample, "reason", value.OfString(reasonNotReported)), "message", value.OfString("not reported"))
		return p.verdict(c, camp{p.missing, sample}, conditionUnknown)
	case p.undecided.count > 0:
		if p.undecided.condition.Get("reason").Text() == "" {
			p.undecided.condition = c.With(p.undecided.condition, "reason", value.OfString(reasonNotReported))
		}
		return p.verdict(c, p.undecided, conditionUnknown)
	default:
		return p.verdict(c, p.yes, conditionTrue)
	}
}

func conditionAny(c *Context, args []value.Value, _ *value.Type) value.Value {
	p, ok := takePoll(c, args)
	switch {
	case !ok:
		return notMembers()
	case p.yes.count > 0:
		return p.verdict(c, p.yes, conditionTrue)
	case p.no.count > 0:
		return p.verdict(c, p.no, conditionFalse)
	case p.undecided.count > 0:
		return p.verdict(c, p.undecided, conditionFalse)
	default:
		return value.Value{}
	}
}

// verdict is the deciding camp's first condition, with the camp named in its message.
func (p *poll) verdict(c *Context, deciding camp, status string) value.Value {
	condition := deciding.condition
	if c.statusOf(condition) != status {
		condition = c.With(condition, "status", value.OfString(status))
	}
	if p.outdated {
		// Stamping keeps the prior number for a condition that has observed nothing.
		condition = c.With(condition, "observedGeneration", value.OfInt(0))
	}
	return c.With(condition, "message", deciding.say(c, condition.Get("message").Text()))
}
