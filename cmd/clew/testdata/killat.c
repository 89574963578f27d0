// Preloaded into clew, this counts SQLite's writes and syncs, with a line for each on standard error.
// It sends the process SIGKILL just before the one whose number is $KILL_AT.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void count(void) {
	static int so_far;
	if (++so_far == atoi(getenv("KILL_AT"))) {
		kill(getpid(), SIGKILL);
	}
	fputs("killat: counted\n", stderr);
}

int fsync(int fd) {
	count();
	int (*real)(int) = dlsym(RTLD_NEXT, "fsync");
	return real(fd);
}

int fdatasync(int fd) { return fsync(fd); }

ssize_t pwrite64(int fd, const void *bytes, size_t size, off64_t offset) {
	count();
	ssize_t (*real)(int, const void *, size_t, off64_t) = dlsym(RTLD_NEXT, "pwrite64");
	return real(fd, bytes, size, offset);
}
