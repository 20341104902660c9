package conformance

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kjson "sigs.k8s.io/json"
)

// decode keeps integers exact.
func decode(data json.RawMessage) (value any, err error) {
	err = kjson.UnmarshalCaseSensitivePreserveInts(data, &value)
	return value, err
}

// decodeStatus returns an empty status for JSON that is not a mapping.
func decodeStatus(data json.RawMessage) map[string]any {
	value, _ := decode(data)
	if status, _ := value.(map[string]any); status != nil {
		return status
	}
	return map[string]any{}
}

// text returns a string field of a JSON object, or "".
func text(object any, key string) string {
	fields, _ := object.(map[string]any)
	found, _ := fields[key].(string)
	return found
}

// statusOf returns the object's status, which is empty if it has none.
func statusOf(object *unstructured.Unstructured) map[string]any {
	if status, _ := object.Object["status"].(map[string]any); status != nil {
		return status
	}
	return map[string]any{}
}

func withStatus(object *unstructured.Unstructured, status map[string]any) *unstructured.Unstructured {
	fields := maps.Clone(object.Object)
	fields["status"] = status
	return &unstructured.Unstructured{Object: fields}
}

// integer also reads a number in a string, as some kinds write their observedGeneration.
func integer(value any) (int64, bool) {
	if digits, ok := value.(string); ok {
		number, err := strconv.ParseInt(digits, 10, 64)
		return number, err == nil
	}
	number, ok := value.(int64)
	return number, ok
}

type conditionList struct {
	// path has [] for any item of a list.
	path       string
	conditions []any
}

// conditionLists finds every list named conditions, at any depth.
func conditionLists(value any, path string) []conditionList {
	var lists []conditionList
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			lists = append(lists, conditionLists(item, path+"[]")...)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if conditions, ok := value[key].([]any); ok && key == "conditions" {
				lists = append(lists, conditionList{path + ".conditions", conditions})
			} else {
				lists = append(lists, conditionLists(value[key], path+"."+key)...)
			}
		}
	}
	return lists
}
