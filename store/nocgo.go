//go:build !cgo

package store

const haveCgo = false

func isCorruption(error) bool { return false }
