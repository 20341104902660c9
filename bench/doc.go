// Package bench measures the rules against aggregation written by hand in Go. It has only tests and benchmarks;
// docs/performance.md has the figures.
package bench
