// Preloaded into a server, this makes its disk fail. Files in the folder $FAILSYNC say how:
//
//   sync    every sync fails
//   spare   the next sync succeeds all the same, and uses this file up
//   writes  after a sync has failed, so does every write of SQLite's
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int sync_has_failed;

static int with_file(int (*act)(const char *), const char *name) {
	char path[4096];
	snprintf(path, sizeof path, "%s/%s", getenv("FAILSYNC"), name);
	return act(path) == 0;
}

static int find(const char *path) { return access(path, F_OK); }

int fsync(int fd) {
	if (with_file(find, "sync") && !with_file(unlink, "spare")) {
		sync_has_failed = 1;
		errno = EIO;
		return -1;
	}
	int (*real)(int) = dlsym(RTLD_NEXT, "fsync");
	return real(fd);
}

int fdatasync(int fd) { return fsync(fd); }

ssize_t pwrite64(int fd, const void *bytes, size_t count, off64_t offset) {
	if (sync_has_failed && with_file(find, "writes")) {
		errno = EIO;
		return -1;
	}
	ssize_t (*real)(int, const void *, size_t, off64_t) = dlsym(RTLD_NEXT, "pwrite64");
	return real(fd, bytes, count, offset);
}
