package serve

import (
	"crypto/tls"
	"fmt"
	"net/http"

	certutil "k8s.io/client-go/util/cert"
	"sigs.k8s.io/controller-runtime/pkg/certwatcher"
)

func (f *serveFlags) tlsConfig() (*tls.Config, *certwatcher.CertWatcher, error) {
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if f.clientCAFile != "" {
		pool, err := certutil.NewPool(f.clientCAFile)
		if err != nil {
			return nil, nil, fmt.Errorf("--client-ca-file: %w", err)
		}
		// Probes and scrapers have no certificate, so only the webhook's own path insists on one.
		config.ClientCAs, config.ClientAuth = pool, tls.VerifyClientCertIfGiven
	}
	watcher, err := certwatcher.New(f.certFile, f.keyFile)
	if err != nil {
		return nil, nil, fmt.Errorf("loading the certificate %s and the key %s: %w", f.certFile, f.keyFile, err)
	}
	config.GetCertificate = watcher.GetCertificate
	return config, watcher, nil
}

func requireClientCertificate(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if len(r.TLS.VerifiedChains) == 0 {
			http.Error(w, "a client certificate is required", http.StatusUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	})
}
