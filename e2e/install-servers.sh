#!/bin/sh
# Prints the folder that holds the Kubernetes programs for the end-to-end tests, after installing them if need be.
set -eu

version=1.34
programs="etcd kube-apiserver kube-controller-manager kubectl"

has_all() {
	for program in $programs; do
		[ -x "$1/$program" ] || return 1
	done
}

from_conda_forge() {
	micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge \
		"kubernetes-server=$version" "kubernetes-client=$version" etcd
}

# setup-envtest has all but kube-controller-manager, which Kubernetes publishes for Linux only.
from_envtest() {
	if [ "$(go env GOOS)" != linux ]; then
		echo "the end-to-end tests need kube-controller-manager: put $programs in KUBEBUILDER_ASSETS" >&2
		exit 1
	fi
	found=$(go run sigs.k8s.io/controller-runtime/tools/setup-envtest@v0.25.3 use "$version.1" --bin-dir "$1/envtest" -p path)
	mkdir -p "$1/bin"
	cp -f "$found"/* "$1/bin/"
	manager=$1/bin/kube-controller-manager
	url=https://dl.k8s.io/release/v$version.1/bin/linux/$(go env GOARCH)/kube-controller-manager
	curl --fail --silent --show-error --location --output "$manager" "$url"
	echo "$(curl --fail --silent --show-error --location "$url.sha256")  $manager" | sha256sum --check --quiet
	chmod +x "$manager"
}

if [ -n "${KUBEBUILDER_ASSETS:-}" ] && has_all "$KUBEBUILDER_ASSETS"; then
	echo "$KUBEBUILDER_ASSETS"
	exit
fi

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/statusfold/kube
if ! has_all "$prefix/bin"; then
	echo "installing $programs into $prefix" >&2
	rm -rf "$prefix" # what an interrupted install has left
	if command -v micromamba >/dev/null; then
		from_conda_forge "$prefix" >&2
	else
		from_envtest "$prefix" >&2
	fi
fi
echo "$prefix/bin"
