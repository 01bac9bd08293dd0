#include <kioskade/log.h>
#include <kioskade/random.h>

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
    uint64_t bits = 0;
    while (getrandom(&bits, sizeof(bits), 0) != (ssize_t)sizeof(bits)) {
        if (errno != EINTR) {
            log_error("the kernel gives no random numbers: %s", strerror(errno));
            abort();
        }
    }
    return bits;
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

uint32_t random_below(struct random *random, uint32_t bound)
{
    uint64_t whole_rounds = UINT64_MAX - UINT64_MAX % bound;
    uint64_t bits = random_bits(random);
    while (bits >= whole_rounds)
        bits = random_bits(random);
    return (uint32_t)(bits % bound);
}

int32_t random_between(struct random *random, int32_t low, int32_t high)
{
    return low + (int32_t)random_below(random, (uint32_t)(high - low) + 1);
}
