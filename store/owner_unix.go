//go:build unix

package store

import (
	"io/fs"
	"os"
	"syscall"
)

func ownerOf(info fs.FileInfo) owner {
	stat := info.Sys().(*syscall.Stat_t)
	return owner{user: int(stat.Uid), group: int(stat.Gid), byRoot: os.Geteuid() == 0}
}
