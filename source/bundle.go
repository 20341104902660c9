package source

import (
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/statusfold/statusfold/rules"
)

// bundle is what is accepted or refused as one: a file, or all the keys of a ConfigMap.
type bundle struct {
	name  string
	files []file
	// unreadable is why the files could not be had.
	unreadable error
	// configMap is the zero value for a file.
	configMap corev1.ObjectReference
}

type file struct{ name, text string }

func (b bundle) equal(other bundle) bool {
	return b.name == other.name && b.configMap.UID == other.configMap.UID && slices.Equal(b.files, other.files) &&
		fmt.Sprint(b.unreadable) == fmt.Sprint(other.unreadable)
}

func (b bundle) parse() ([]rules.Rule, error) {
	var all []rules.Rule
	errs := []error{b.unreadable}
	for _, f := range b.files {
		found, err := rules.Parse(f.name, []byte(f.text))
		all, errs = append(all, found...), append(errs, err)
	}
	return all, errors.Join(errs...)
}

// faultsIn returns the parts of a compile error that point into the bundle, or nil.
func (b bundle) faultsIn(err error) error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var own []error
		for _, part := range joined.Unwrap() {
			own = append(own, b.faultsIn(part))
		}
		return errors.Join(own...)
	}
	fault, ok := errors.AsType[*rules.Error](err)
	if ok && slices.ContainsFunc(b.files, func(f file) bool { return f.name == fault.Position.File }) {
		return err
	}
	return nil
}
