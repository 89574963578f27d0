//go:build !linux

package memory

func limits() []limit { return nil }
