package source

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/statusfold/statusfold/rules"
)

// watchConfigMaps sends all the rule ConfigMaps once they are listed, and again after each change.
func watchConfigMaps(ctx context.Context, options Options, feed chan<- []bundle) error {
	if options.Client == nil {
		send(ctx, feed, nil)
		return nil
	}
	informer := cache.NewSharedInformer(ruleConfigMaps(options), &corev1.ConfigMap{}, 0)
	changed := make(chan struct{}, 1)
	notify := func(any) {
		select {
		case changed <- struct{}{}:
		default:
		}
	}
	handler := cache.ResourceEventHandlerFuncs{AddFunc: notify, DeleteFunc: notify, UpdateFunc: func(_, _ any) { notify(nil) }}
	if _, err := informer.AddEventHandler(handler); err != nil {
		return err
	}
	// The failures are logged where they arise.
	if err := informer.SetWatchErrorHandler(func(*cache.Reflector, error) {}); err != nil {
		return err
	}

	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() { informer.RunWithContext(ctx) })
	if !cache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
		return nil
	}
	for {
		send(ctx, feed, bundlesOf(informer.GetStore()))
		select {
		case <-changed:
		case <-ctx.Done():
			return nil
		}
	}
}

// ruleConfigMaps logs each failed request itself: an informer retries a refused connection in silence.
func ruleConfigMaps(options Options) cache.ListerWatcher {
	const selector = rules.ConfigMapLabel + "=true"
	client := options.Client.CoreV1().ConfigMaps(options.Namespace)
	logged := func(ctx context.Context, err error) error {
		if err != nil && ctx.Err() == nil {
			options.Logger.Error("cannot watch rule ConfigMaps; retrying", "namespace", options.Namespace, "error", err)
		}
		return err
	}
	return cache.ToListWatcherWithWatchListSemantics(&cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, request metav1.ListOptions) (runtime.Object, error) {
			request.LabelSelector = selector
			list, err := client.List(ctx, request)
			return list, logged(ctx, err)
		},
		WatchFuncWithContext: func(ctx context.Context, request metav1.ListOptions) (watch.Interface, error) {
			request.LabelSelector = selector
			watcher, err := client.Watch(ctx, request)
			return watcher, logged(ctx, err)
		},
	}, options.Client)
}

func send(ctx context.Context, feed chan<- []bundle, bundles []bundle) {
	select {
	case feed <- bundles:
	case <-ctx.Done():
	}
}

// bundlesOf puts the oldest first, so that every replica blames the same ConfigMap for a clash.
func bundlesOf(store cache.Store) []bundle {
	var configMaps []*corev1.ConfigMap
	for _, item := range store.List() {
		if configMap, ok := item.(*corev1.ConfigMap); ok {
			configMaps = append(configMaps, configMap)
		}
	}
	slices.SortFunc(configMaps, func(a, b *corev1.ConfigMap) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	bundles := make([]bundle, len(configMaps))
	for i, configMap := range configMaps {
		bundles[i] = bundleOf(configMap)
	}
	return bundles
}

// bundleOf reads binaryData too: that is where `kubectl create configmap` puts a file saved as UTF-16.
func bundleOf(configMap *corev1.ConfigMap) bundle {
	b := bundle{
		name: "configmap/" + configMap.Name,
		configMap: corev1.ObjectReference{
			APIVersion: "v1", Kind: "ConfigMap", Namespace: configMap.Namespace, Name: configMap.Name,
			UID: configMap.UID, ResourceVersion: configMap.ResourceVersion,
		},
	}
	for _, key := range slices.Sorted(maps.Keys(configMap.Data)) {
		b.files = append(b.files, file{name: fmt.Sprint(b.name, "/", key), text: configMap.Data[key]})
	}
	for _, key := range slices.Sorted(maps.Keys(configMap.BinaryData)) {
		b.files = append(b.files, file{name: fmt.Sprint(b.name, "/", key), text: string(configMap.BinaryData[key])})
	}
	return b
}
