package dependency_test

import (
	"fmt"
	"log"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/dependency"
)

func ExampleIndex() {
	var index dependency.Index[string]
	// Engine.Dependencies gives such a list.
	err := index.Set("web", []statusfold.Dependency{{
		APIVersion: "v1", Kind: "ConfigMap", Namespace: "shop",
		LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": "web"}},
	}})
	if err != nil {
		log.Fatal(err)
	}

	changed := dependency.Object{Kind: schema.GroupKind{Kind: "ConfigMap"}, Namespace: "shop", Name: "settings"}
	fmt.Println(index.Dependents(changed, map[string]string{"app": "web"}))
	fmt.Println(index.Dependents(changed, map[string]string{"app": "db"}))
	// Output:
	// [web]
	// []
}
