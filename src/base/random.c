#include <kioskade/base/log.h>
#include <kioskade/base/random.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

struct random random_seeded(uint64_t seed)
{
    return (struct random){.seeded = true, .state = seed};
}

static uint64_t kernel_bits(void)
{
    /* Cheat draws thousands of times within one frame. The kernel gives 256 bytes whole. */
    static _Thread_local uint64_t pool[32];
    static _Thread_local size_t left;
    while (left == 0) {
        if (getrandom(pool, sizeof(pool), 0) == (ssize_t)sizeof(pool)) {
            left = sizeof(pool) / sizeof(pool[0]);
        } else if (errno != EINTR) {
            log_error("the kernel gives no random numbers: %s", strerror(errno));
            abort();
        }
    }
    return pool[--left];
}

uint64_t random_bits(struct random *random)
{
    if (!random->seeded)
        return kernel_bits();
    /* The constants are those of Steele, Lea and Flood's SplitMix64. */
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

uint64_t random_below64(struct random *random, uint64_t bound)
{
    uint64_t whole_rounds = UINT64_MAX - UINT64_MAX % bound;
    uint64_t bits = random_bits(random);
    while (bits >= whole_rounds)
        bits = random_bits(random);
    return bits % bound;
}

uint32_t random_below(struct random *random, uint32_t bound)
{
    return (uint32_t)random_below64(random, bound);
}

int32_t random_between(struct random *random, int32_t low, int32_t high)
{
    return low + (int32_t)random_below(random, (uint32_t)(high - low) + 1);
}
