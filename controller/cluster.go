package controller

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
)

const (
	probeInterval  = 5 * time.Second
	probeTimeout   = 10 * time.Second
	requestTimeout = time.Minute
)

// A cluster is the hub or a member: its clients, and whether it answers.
type cluster struct {
	name      string
	objects   dynamic.Interface
	metadata  metadata.Interface
	discovery *discovery.DiscoveryClient

	mu sync.Mutex
	// link ends, with the cause, when the cluster stops answering. A new one takes its place when it answers again.
	link context.Context
	cut  context.CancelCauseFunc
}

func newCluster(name string, config *rest.Config) (*cluster, error) {
	config = rest.CopyConfig(config)
	// The workers bound the load. A deadline for the whole client would cut watches short.
	config.QPS, config.Timeout = cmp.Or(config.QPS, -1), 0
	client, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	c := &cluster{name: name}
	c.link, c.cut = context.WithCancelCause(context.Background())
	if c.objects, err = dynamic.NewForConfigAndClient(config, client); err != nil {
		return nil, err
	}
	if c.metadata, err = metadata.NewForConfigAndClient(config, client); err != nil {
		return nil, err
	}
	c.discovery, err = discovery.NewDiscoveryClientForConfigAndClient(config, client)
	return c, err
}

// probe asks the cluster for signs of life until ctx ends. A watch cannot tell a quiet cluster from a dead network.
func (c *cluster) probe(ctx context.Context, setGauge func(up float64)) {
	// One miss is forgiven a cluster that was answering, since each turn rewrites every status that it is part of.
	answered := false
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		err := c.ping(ctx)
		if ctx.Err() == nil && (err == nil || !answered) {
			setGauge(c.setReachable(ctx, err))
		}
		answered = err == nil
	}, probeInterval)
}

func (c *cluster) ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	var code int
	err := c.discovery.RESTClient().Get().AbsPath("/readyz").MaxRetries(0).Do(ctx).StatusCode(&code).Error()
	switch {
	case code >= http.StatusInternalServerError:
		return fmt.Errorf("its API server is not ready (HTTP %d)", code)
	case code == 0 && !apierrors.IsForbidden(err) && !apierrors.IsNotFound(err):
		return err
	default: // A proxy that hides /readyz is alive all the same.
		return nil
	}
}

func (c *cluster) setReachable(ctx context.Context, failure error) (up float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch wasUp := c.link.Err() == nil; {
	case wasUp && failure != nil:
		logr.FromContextOrDiscard(ctx).Error(failure, "cluster is unreachable", "cluster", c.name)
		c.cut(fmt.Errorf("the cluster is unreachable: %w", failure))
	case !wasUp && failure == nil:
		logr.FromContextOrDiscard(ctx).Info("cluster is reachable again", "cluster", c.name)
		c.link, c.cut = context.WithCancelCause(context.Background())
	}
	if failure != nil {
		return 0
	}
	return 1
}

// whileReachable runs work, and cancels it if the cluster stops answering.
func (c *cluster) whileReachable(ctx context.Context, work func(context.Context) error) error {
	c.mu.Lock()
	link := c.link
	c.mu.Unlock()
	if link.Err() != nil {
		return context.Cause(link)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(link, cancel)()
	if err := work(ctx); err != nil {
		return cmp.Or(context.Cause(link), err)
	}
	return nil
}

// A resource is a kind as a cluster serves it.
type resource struct {
	schema.GroupVersionResource
	namespaced, hasStatus bool
}

var errNotServed = errors.New("the cluster does not serve this kind")

// resolve looks a kind up. Without a version it takes the most preferred one that has the kind.
func (c *cluster) resolve(ctx context.Context, kind schema.GroupVersionKind) (resource, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	versions, err := c.versions(ctx, kind)
	if err != nil {
		return resource{}, err
	}
	for _, version := range versions {
		served := schema.GroupVersion{Group: kind.Group, Version: version}
		list, err := c.discovery.ServerResourcesForGroupVersionWithContext(ctx, served.String())
		if apierrors.IsNotFound(err) {
			continue
		} else if err != nil {
			return resource{}, err
		}
		for _, r := range list.APIResources {
			if r.Kind == kind.Kind && !strings.Contains(r.Name, "/") {
				isStatus := func(sub metav1.APIResource) bool { return sub.Name == r.Name+"/status" }
				return resource{served.WithResource(r.Name), r.Namespaced, slices.ContainsFunc(list.APIResources, isStatus)}, nil
			}
		}
	}
	return resource{}, errNotServed
}

// versions asks about the one group, not for all of discovery: a missing kind is asked about every few seconds.
func (c *cluster) versions(ctx context.Context, kind schema.GroupVersionKind) ([]string, error) {
	if kind.Version != "" || kind.Group == "" {
		return []string{cmp.Or(kind.Version, "v1")}, nil
	}
	// A rule may take the group from an object's text, and here it becomes part of a path.
	if len(validation.IsDNS1123Subdomain(kind.Group)) > 0 {
		return nil, errNotServed
	}
	body, err := c.discovery.RESTClient().Get().AbsPath("/apis", kind.Group).DoRaw(ctx)
	if apierrors.IsNotFound(err) {
		return nil, errNotServed
	} else if err != nil {
		return nil, err
	}
	var group metav1.APIGroup
	if err := json.Unmarshal(body, &group); err != nil {
		return nil, err
	}
	versions := make([]string, len(group.Versions))
	for i, version := range group.Versions {
		versions[i] = version.Version
	}
	return versions, nil
}
