// Package karmadatest plays Karmada's part in tests of the webhook. It shares no code with the webhook, so that the
// two cannot be wrong together.
package karmadatest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/uuid"
	kjson "sigs.k8s.io/json"

	"github.com/statusfold/statusfold"
)

// Client calls a webhook, and holds its answers to what Karmada demands of them.
type Client struct {
	HTTP *http.Client
	// URL is the server's, without a path.
	URL string
}

// Response is a webhook's answer.
type Response struct {
	UID          string                  `json:"uid"`
	Successful   bool                    `json:"successful"`
	Status       *Refusal                `json:"status"`
	Patch        []byte                  `json:"patch"`
	PatchType    *string                 `json:"patchType"`
	RawStatus    *runtime.RawExtension   `json:"rawStatus"`
	Healthy      *bool                   `json:"healthy"`
	Dependencies []statusfold.Dependency `json:"dependencies"`
}

// Refusal is the error for a well-formed answer that is not successful.
type Refusal struct { //nolint:errname // The protocol's word for it.
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (r *Refusal) Error() string { return fmt.Sprintf("refused with %d: %s", r.Code, r.Message) }

// Request returns the body that Karmada would send, with its fields in Karmada's order.
func Request(uid, operation string, object *unstructured.Unstructured, members []statusfold.Member) []byte {
	text := func(value any) []byte {
		encoded, err := json.Marshal(value)
		if err != nil {
			panic(err)
		}
		return encoded
	}
	kind := object.GroupVersionKind()
	body := fmt.Appendf(nil, `{"kind":"ResourceInterpreterContext","apiVersion":"config.karmada.io/v1alpha1","request":{"uid":%s,`+
		`"kind":{"group":%s,"version":%s,"kind":%s},"name":%s,"namespace":%s,"operation":%s,"object":%s,"replicas":0`,
		text(uid), text(kind.Group), text(kind.Version), text(kind.Kind), text(object.GetName()), text(object.GetNamespace()),
		text(operation), text(object.Object))
	if len(members) > 0 {
		body = fmt.Appendf(body, `,"aggregatedStatus":%s`, text(members))
	}
	return append(body, "}}\n"...)
}

// Decode reads a reply's body. It fails for what Karmada would call an invalid response to any operation.
func Decode(body []byte) (Response, error) {
	var reply struct {
		APIVersion string    `json:"apiVersion"`
		Kind       string    `json:"kind"`
		Response   *Response `json:"response"`
	}
	if faults, err := kjson.UnmarshalStrict(body, &reply); err != nil || len(faults) > 0 {
		return Response{}, fmt.Errorf("malformed reply %.200q: %w", body, errors.Join(append(faults, err)...))
	}
	switch r := reply.Response; {
	case reply.APIVersion != "config.karmada.io/v1alpha1" || reply.Kind != "ResourceInterpreterContext" || r == nil:
		return Response{}, fmt.Errorf("the reply is not a ResourceInterpreterContext with a response: %.200q", body)
	case !r.Successful && (r.Status == nil || r.Status.Code < http.StatusBadRequest || r.Status.Message == ""):
		return Response{}, fmt.Errorf("a refusal without a code and a message: %.200q", body)
	case (len(r.Patch) > 0) != (r.PatchType != nil) || r.PatchType != nil && *r.PatchType != "JSONPatch":
		return Response{}, fmt.Errorf("want a patch and the type JSONPatch, or neither: %.200q", body)
	default:
		return *r, nil
	}
}

// Call makes one request. An answer that is not successful is returned as a [*Refusal].
func (c Client) Call(ctx context.Context, operation string, object *unstructured.Unstructured, members []statusfold.Member) (Response, error) {
	uid := string(uuid.NewUUID())
	body := bytes.NewReader(Request(uid, operation, object, members))
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.URL+"/interpret?timeout=30s", body)
	if err != nil {
		return Response{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	reply, err := c.HTTP.Do(request)
	if err != nil {
		return Response{}, err
	}
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	if err != nil {
		return Response{}, err
	}
	if contentType := reply.Header.Get("Content-Type"); reply.StatusCode != http.StatusOK || contentType != "application/json" {
		return Response{}, fmt.Errorf("HTTP status %d with %s: %.200q", reply.StatusCode, contentType, text)
	}
	switch response, err := Decode(text); {
	case err != nil:
		return Response{}, err
	case response.UID != uid:
		return Response{}, fmt.Errorf("want uid %q, got %q", uid, response.UID)
	case !response.Successful:
		return Response{}, response.Status
	default:
		return response, nil
	}
}

// Aggregate returns the object with the webhook's patch applied.
func (c Client) Aggregate(ctx context.Context, object *unstructured.Unstructured, members []statusfold.Member) (*unstructured.Unstructured, error) {
	response, err := c.Call(ctx, "AggregateStatus", object, members)
	if err != nil || len(response.Patch) == 0 {
		return object, err
	}
	patch, err := jsonpatch.DecodePatch(response.Patch)
	if err != nil {
		return nil, err
	}
	text, err := object.MarshalJSON()
	if err != nil {
		return nil, err
	}
	if text, err = patch.Apply(text); err != nil {
		return nil, err
	}
	patched := &unstructured.Unstructured{}
	return patched, patched.UnmarshalJSON(text)
}

// Reflect returns the status that Karmada would keep for a member's object.
func (c Client) Reflect(ctx context.Context, object *unstructured.Unstructured) (json.RawMessage, error) {
	response, err := c.Call(ctx, "InterpretStatus", object, nil)
	if err != nil {
		return nil, err
	}
	if response.RawStatus == nil {
		return nil, errors.New("rawStatus is null or absent")
	}
	return response.RawStatus.Raw, nil
}

// Healthy returns the verdict on a member's object.
func (c Client) Healthy(ctx context.Context, object *unstructured.Unstructured) (bool, error) {
	response, err := c.Call(ctx, "InterpretHealth", object, nil)
	if err != nil {
		return false, err
	}
	if response.Healthy == nil {
		return false, errors.New("healthy is absent")
	}
	return *response.Healthy, nil
}

// Dependencies returns what Karmada would propagate with an object.
func (c Client) Dependencies(ctx context.Context, object *unstructured.Unstructured) ([]statusfold.Dependency, error) {
	response, err := c.Call(ctx, "InterpretDependency", object, nil)
	for _, d := range response.Dependencies {
		if d.APIVersion == "" || d.Kind == "" || d.Name == "" && d.LabelSelector == nil {
			return nil, fmt.Errorf("incomplete dependency %+v", d)
		}
	}
	return response.Dependencies, err
}
