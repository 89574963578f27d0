//go:build !unix

package store

import "io/fs"

func ownerOf(fs.FileInfo) owner { return owner{} }
