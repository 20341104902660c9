package controller_test

import (
	"context"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/statusfold/statusfold/controller"
	"github.com/statusfold/statusfold/source"
)

func ExampleAdd() {
	run := func(ctx context.Context, mgr manager.Manager, east, west *rest.Config) error {
		rules, err := source.New(source.Options{})
		if err != nil {
			return err
		}
		if err := mgr.Add(rules); err != nil {
			return err
		}
		err = controller.Add(mgr, controller.Options{
			Members: map[string]*rest.Config{"east": east, "west": west},
			Kinds:   []schema.GroupVersionKind{appsv1.SchemeGroupVersion.WithKind("Deployment")},
			Rules:   rules,
		})
		if err != nil {
			return err
		}
		return mgr.Start(ctx)
	}
	_ = run // It needs clusters.
}
