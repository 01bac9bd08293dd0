#include "speed.h"

#include <kioskade/base/log.h>

#include <string.h>
#include <sys/mman.h>
#include <time.h>

enum { HALF_BYTES = 16 << 20, TRIES = 3 };

/* The thread's own time, so that a busy boot does not count against the machine. */
static int64_t work_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static int64_t measure(void)
{
    uint8_t *memory = mmap(NULL, (size_t)2 * HALF_BYTES, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    if (memory == MAP_FAILED)
        return 0;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < TRIES; i++) {
        int64_t began = work_ns();
        memcpy(memory, memory + HALF_BYTES, HALF_BYTES);
        int64_t took = work_ns() - began + 1;
        least = took < least ? took : least;
    }
    munmap(memory, (size_t)2 * HALF_BYTES);
    return HALF_BYTES * INT64_C(1000000000) / least;
}

int64_t speed_of_copying(void)
{
    static int64_t speed;
    if (speed == 0) {
        speed = measure();
        log_info("display: this machine copies %.1f GB a second, which limits mode = auto",
                 (double)speed / 1e9);
    }
    return speed;
}
