package library

import (
	"github.com/google/cel-go/common/types"

	"github.com/statusfold/statusfold/internal/value"
)

// ConditionTypeName names the type of the kind's conditions, or else metav1.Condition.
const ConditionTypeName = "Condition"

const (
	conditionTrue    = "True"
	conditionFalse   = "False"
	conditionUnknown = "Unknown"
)

func conditionFunctions() []*Function {
	t, list, text, peeks := typeT(), listOf(typeT()), types.StringType, []Use{Peeks}
	merging := signature(membersType(), listOf(list), text, t)
	condition := types.NewObjectType(ConditionTypeName)
	return []*Function{
		{Name: "condition", run: newCondition, Signatures: [][]*types.Type{
			{text, types.BoolType, text, text, condition},
			{text, text, text, text, condition},
		}},
		{Name: "stamped", Method: true, Signatures: signature(list, list, list), run: stamped},
		{Name: "@condition", Signatures: signature(list, text, t), run: conditionOfType},
		{Name: "@isTrue", Signatures: signature(list, text, types.BoolType), run: hasStatus(conditionTrue)},
		{Name: "@isFalse", Signatures: signature(list, text, types.BoolType), run: hasStatus(conditionFalse)},
		{Name: "@conditionTypes", Signatures: signature(listOf(list), listOf(text)), run: conditionTypes},
		{Name: "@conditionAll", Signatures: merging, Uses: peeks, run: conditionAll},
		{Name: "@conditionAny", Signatures: merging, Uses: peeks, run: conditionAny},
	}
}

func newCondition(c *Context, args []value.Value, result *value.Type) value.Value {
	if result.Kind != value.Struct {
		return value.Errorf("condition needs the type Condition to be an object")
	}
	record := c.Record(result)
	for _, field := range result.Fields {
		switch field.Name {
		case "type":
			record[field.Slot] = args[0]
		case "status":
			record[field.Slot] = value.OfString(statusText(args[1]))
		case "reason":
			record[field.Slot] = args[2]
		case "message":
			record[field.Slot] = args[3]
		case "observedGeneration":
			record[field.Slot] = value.OfInt(c.Generation)
		}
	}
	return value.OfRecord(record)
}

// statusText also understands the booleans that some controllers write.
func statusText(status value.Value) string {
	switch {
	case status.Kind() != value.Bool:
		return status.Text()
	case status.IsTrue():
		return conditionTrue
	default:
		return conditionFalse
	}
}

func (c *Context) typeOf(condition value.Value) value.Value {
	return c.conditionType.Get(condition, "type")
}

func (c *Context) statusOf(condition value.Value) string {
	return statusText(c.conditionStatus.Get(condition, "status"))
}

func findCondition(c *Context, conditions []value.Value, conditionType string) value.Value {
	c.Spend(len(conditions) * (2 + len(conditionType)/32))
	for _, condition := range conditions {
		if c.typeOf(condition).Text() == conditionType && condition.Present() {
			return condition
		}
	}
	return value.Value{}
}

func conditionOfType(c *Context, args []value.Value, _ *value.Type) value.Value {
	return findCondition(c, args[0].Items(), args[1].Text())
}

func hasStatus(status string) func(*Context, []value.Value, *value.Type) value.Value {
	return func(c *Context, args []value.Value, _ *value.Type) value.Value {
		return value.OfBool(c.statusOf(findCondition(c, args[0].Items(), args[1].Text())) == status)
	}
}

func conditionTypes(c *Context, args []value.Value, _ *value.Type) value.Value {
	var seen classes
	found := make([]value.Value, 0, 8)
	for _, conditions := range args[0].Items() {
		for _, condition := range conditions.Items() {
			c.Spend(2)
			if name := c.typeOf(condition); name.Text() != "" && seen.of(c, name) == len(found) {
				found = append(found, name)
			}
		}
	}
	return value.OfList(c.Copy(found))
}
