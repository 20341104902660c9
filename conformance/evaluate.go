package conformance

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/statusfold/statusfold"
)

// stepInterval is how much later than the step before a step without `now` takes place.
const stepInterval = time.Minute

var errNoSteps = errors.New("the case has no steps")

// Evaluate returns the result of a case as JSON, for a case with steps that of the last. It ignores what the case
// wants, except that it goes on past a step that is meant to fail. Where the case gives no time, it reads the clock.
func Evaluate(ctx context.Context, engine *statusfold.Engine, c Case) (json.RawMessage, error) {
	var prior, result json.RawMessage
	err := errNoSteps
	for i, step := range c.Steps {
		switch result, err = step.after(prior).evaluate(ctx, engine, c.Operation); {
		case err == nil:
			prior = result
		case step.WantError == "" || i == len(c.Steps)-1:
			return nil, c.inStep(i, err)
		}
	}
	return result, err
}

// inStep names the step in an error, if the case has more than one.
func (c Case) inStep(i int, err error) error {
	switch {
	case len(c.Steps) == 1:
		return err
	case c.Steps[i].Name == "":
		return fmt.Errorf("step %d: %w", i+1, err)
	default:
		return fmt.Errorf("step %d (%s): %w", i+1, c.Steps[i].Name, err)
	}
}

// Hub returns the step's object with the status of prior, which is what the step before left on the hub.
// For the first step prior is nil, and the object keeps the status that the case gives it.
func (s Step) Hub(prior *unstructured.Unstructured) *unstructured.Unstructured {
	if prior == nil {
		return s.Object
	}
	return withStatus(s.Object, statusOf(prior))
}

// after returns the step as it is once an earlier one has given the status prior.
func (s Step) after(prior json.RawMessage) Step {
	if prior != nil {
		s.Object = withStatus(s.Object, decodeStatus(prior))
	}
	return s
}

// Reflected returns the step's members as the hub knows them: with whole objects reflected.
func (s Step) Reflected(ctx context.Context, engine *statusfold.Engine) ([]statusfold.Member, error) {
	members := make([]statusfold.Member, len(s.Members))
	for i, member := range s.Members {
		members[i] = member.Member
		if member.Object == nil {
			continue
		}
		var err error
		if members[i].Status, err = engine.Reflect(ctx, member.Object); err != nil {
			return nil, fmt.Errorf("member %q: %w", member.ClusterName, err)
		}
	}
	return members, nil
}

func (s Step) evaluate(ctx context.Context, engine *statusfold.Engine, operation Operation) (json.RawMessage, error) {
	switch operation {
	case Reflect:
		return engine.Reflect(ctx, s.Object)
	case Health:
		return encode(engine.Health(ctx, s.Object))
	case Dependencies:
		found, err := engine.Dependencies(ctx, s.Object)
		return encode(append([]statusfold.Dependency{}, found...), err)
	default:
		result, err := s.aggregate(ctx, engine)
		if err != nil {
			return nil, err
		}
		return json.Marshal(statusOf(result.Object))
	}
}

func (s Step) aggregate(ctx context.Context, engine *statusfold.Engine) (statusfold.Result, error) {
	members, err := s.Reflected(ctx, engine)
	if err != nil {
		return statusfold.Result{}, err
	}
	if s.Now.IsZero() {
		return engine.Aggregate(ctx, s.Object, members)
	}
	return engine.Aggregate(ctx, s.Object, members, statusfold.At(s.Now))
}

func encode[T any](result T, err error) (json.RawMessage, error) {
	if err != nil {
		return nil, err
	}
	return json.Marshal(result)
}
