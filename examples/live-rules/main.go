// Command live-rules folds one Deployment's status again whenever the rules change. Edit configmap.yaml while it runs:
//
//	go run ./examples/live-rules examples/live-rules
//
// Or follow the labelled ConfigMaps in a namespace of the current kubeconfig context, and use kubectl:
//
//	go run ./examples/live-rules -namespace default
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/statusfold/statusfold"
	"github.com/statusfold/statusfold/source"
)

var deployment = &unstructured.Unstructured{Object: map[string]any{
	"apiVersion": "apps/v1", "kind": "Deployment",
	"metadata": map[string]any{"name": "web", "generation": int64(2)},
}}

// West is still on the hub's first generation.
var members = []statusfold.Member{
	{ClusterName: "east", Status: []byte(`{"replicas": 3, "readyReplicas": 3, "resourceTemplateGeneration": 2}`)},
	{ClusterName: "west", Status: []byte(`{"replicas": 2, "readyReplicas": 2, "resourceTemplateGeneration": 1}`)},
}

func main() {
	namespace := flag.String("namespace", "", "namespace of rule ConfigMaps")
	flag.Parse()
	if err := run(flag.Args(), *namespace); err != nil {
		log.Fatal(err)
	}
}

func run(paths []string, namespace string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	client, err := clientFor(namespace)
	if err != nil {
		return err
	}

	live, err := source.New(source.Options{Paths: paths, Client: client, Namespace: namespace})
	if err != nil {
		return err
	}
	go func() {
		for engine := range live.Engines(ctx) {
			fold(ctx, engine)
		}
	}()
	return live.Start(ctx)
}

func fold(ctx context.Context, engine *statusfold.Engine) {
	result, err := engine.Aggregate(ctx, deployment, members)
	if err != nil {
		fmt.Println("error:", err)
		return
	}
	ready, _, _ := unstructured.NestedInt64(result.Object.Object, "status", "readyReplicas")
	fmt.Println("readyReplicas:", ready)
}

func clientFor(namespace string) (kubernetes.Interface, error) {
	if namespace == "" {
		return nil, nil
	}
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(clientcmd.NewDefaultClientConfigLoadingRules(), nil).ClientConfig()
	if err != nil {
		return nil, err
	}
	return kubernetes.NewForConfig(config)
}
