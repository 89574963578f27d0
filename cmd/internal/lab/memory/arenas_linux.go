package memory

/*
#include <malloc.h>
#include <sys/resource.h>

// glibc sets 64 MiB of addresses aside for each thread. Under ulimit -v that leaves a maze less room,
// and by an amount that changes as threads start. This has to run before Go starts any.
__attribute__((constructor)) static void shareOneArena(void) {
#ifdef M_ARENA_MAX
	struct rlimit most;
	if (getrlimit(RLIMIT_AS, &most) == 0 && most.rlim_cur != RLIM_INFINITY) {
		mallopt(M_ARENA_MAX, 1);
	}
#endif
}
*/
import "C"
