package status

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/dynamic"
)

const (
	// rereadInterval bounds each watch, since one on a dead connection looks like one where nothing happens.
	rereadInterval = 30 * time.Second
	retryPause     = time.Second
)

// cluster is one kubeconfig context. It is not changed once made.
type cluster struct {
	name     string
	config   genericclioptions.RESTClientGetter
	query    query
	unusable error
}

// snapshot is what a cluster has, or why that is not known.
type snapshot struct {
	objects map[types.NamespacedName]*unstructured.Unstructured
	err     error
}

// reading is a snapshot with what it takes to watch for the next.
type reading struct {
	snapshot
	client          dynamic.ResourceInterface
	resourceVersion string
}

// follow publishes a snapshot, and then one for each change, until the context ends.
func (c *cluster) follow(ctx context.Context, watching bool, publish func(snapshot)) {
	var last reading
	for {
		last = c.readInTime(ctx, last.client)
		if ctx.Err() != nil {
			return
		}
		if publish(last.snapshot); !watching {
			return
		}
		pause := time.After(retryPause)
		if last.err == nil {
			c.watch(ctx, last, publish)
		}
		select {
		case <-ctx.Done():
			return
		case <-pause:
		}
	}
}

// readInTime walks away from a read that overruns: discovery and credential plugins heed no context.
func (c *cluster) readInTime(ctx context.Context, client dynamic.ResourceInterface) reading {
	ctx, cancel := context.WithTimeout(ctx, c.query.timeout)
	defer cancel()
	done := make(chan reading, 1)
	go func() { done <- c.read(ctx, client) }()
	select {
	case r := <-done:
		if r.err == nil || ctx.Err() == nil {
			return r
		}
	case <-ctx.Done():
	}
	return reading{snapshot: snapshot{err: fmt.Errorf("unreachable: no answer within %s", c.query.timeout)}}
}

// read connects if it is given no client. A failure returns none, so that a CRD installed later is found.
func (c *cluster) read(ctx context.Context, client dynamic.ResourceInterface) reading {
	var list *unstructured.UnstructuredList
	var err error
	if client == nil {
		client, err = c.connect()
	}
	if err == nil {
		list, err = c.list(ctx, client)
	}
	if request, failed := errors.AsType[*url.Error](err); failed {
		err = fmt.Errorf("unreachable: %w", request.Err)
	}
	if err != nil {
		return reading{snapshot: snapshot{err: err}}
	}
	objects := make(map[types.NamespacedName]*unstructured.Unstructured, len(list.Items))
	for i := range list.Items {
		objects[c.key(&list.Items[i])] = &list.Items[i]
	}
	return reading{snapshot: snapshot{objects: objects}, client: client, resourceVersion: list.GetResourceVersion()}
}

// list gets a named object on its own, which takes no permission to list.
func (c *cluster) list(ctx context.Context, client dynamic.ResourceInterface) (*unstructured.UnstructuredList, error) {
	if c.query.name == "" {
		return client.List(ctx, metav1.ListOptions{LabelSelector: c.query.selector})
	}
	list := &unstructured.UnstructuredList{}
	object, err := client.Get(ctx, c.query.name, metav1.GetOptions{})
	if err == nil {
		list.Items = append(list.Items, *object)
	} else if !apierrors.IsNotFound(err) {
		return nil, err
	}
	return list, nil
}

// key leaves out the namespace unless all are asked for, because each context may have its own.
func (c *cluster) key(object *unstructured.Unstructured) types.NamespacedName {
	if c.query.allNamespaces {
		return types.NamespacedName{Namespace: object.GetNamespace(), Name: object.GetName()}
	}
	return types.NamespacedName{Name: object.GetName()}
}

// watch returns at any failure. The read that follows says what is wrong, or stands in for a forbidden watch.
func (c *cluster) watch(ctx context.Context, from reading, publish func(snapshot)) {
	ctx, cancel := context.WithTimeout(ctx, rereadInterval)
	defer cancel()
	options := metav1.ListOptions{LabelSelector: c.query.selector, ResourceVersion: from.resourceVersion}
	if c.query.name != "" {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", c.query.name).String()
	}
	watcher, err := from.client.Watch(ctx, options)
	if err != nil {
		return
	}
	defer watcher.Stop()
	objects := from.objects
	for event := range watcher.ResultChan() {
		object, ok := event.Object.(*unstructured.Unstructured)
		if !ok || event.Type == watch.Error {
			return
		}
		if objects = maps.Clone(objects); event.Type == watch.Deleted {
			delete(objects, c.key(object))
		} else {
			objects[c.key(object)] = object
		}
		publish(snapshot{objects: objects})
	}
}

func (c *cluster) connect() (dynamic.ResourceInterface, error) {
	if c.unusable != nil {
		return nil, c.unusable
	}
	config, err := c.config.ToRESTConfig()
	if err != nil {
		return nil, err
	}
	mapping, err := c.mapping()
	if meta.IsNoMatchError(err) {
		return nil, fmt.Errorf("the cluster has no resource type %q", c.query.resource)
	} else if err != nil {
		return nil, err
	}
	config.Timeout = 0 // It would cut watches short.
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	if mapping.Scope.Name() == meta.RESTScopeNameRoot || c.query.allNamespaces {
		return client.Resource(mapping.Resource), nil
	}
	namespace, _, err := c.config.ToRawKubeConfigLoader().Namespace()
	return client.Resource(mapping.Resource).Namespace(namespace), err
}

// mapping resolves deploy, Deployment, deployments.apps and deployments.v1.apps alike.
func (c *cluster) mapping() (*meta.RESTMapping, error) {
	mapper, err := c.config.ToRESTMapper()
	if err != nil {
		return nil, err
	}
	versioned, unversioned := schema.ParseResourceArg(c.query.resource)
	kind, err := mapper.KindFor(unversioned.WithVersion(""))
	if meta.IsNoMatchError(err) && versioned != nil {
		kind, err = mapper.KindFor(*versioned)
	}
	if err != nil {
		return nil, err
	}
	return mapper.RESTMapping(kind.GroupKind(), kind.Version)
}
