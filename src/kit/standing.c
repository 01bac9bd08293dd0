/* How well each fact is known, by a pupil or a class. */
#include "standing.h"

#include <kioskade/base/memory.h>

#include <stdlib.h>

static int compare_times(const void *one, const void *other)
{
    int32_t a = *(const int32_t *)one, b = *(const int32_t *)other;
    return (a > b) - (a < b);
}

static millis median(int32_t *times, size_t count)
{
    if (count == 0)
        return -1;
    qsort(times, count, sizeof(*times), compare_times);
    return ((millis)times[(count - 1) / 2] + times[count / 2]) / 2;
}

millis fact_median(const struct fact_record *record)
{
    int32_t times[TIMES_KEPT];
    size_t count = 0;
    for (; count < TIMES_KEPT && record->times[count] > 0; count++)
        times[count] = record->times[count];
    return median(times, count);
}

static int32_t wrong_in_last(const struct fact_record *record, int32_t count)
{
    return __builtin_popcount((unsigned)record->recent & ((1U << count) - 1));
}

/* One slip is mended by two right answers. The more there were, the more it takes. */
static bool is_weak(const struct fact_record *record)
{
    return wrong_in_last(record, 2) > 0 || wrong_in_last(record, 8) > 3 ||
           (wrong_in_last(record, 8) > 1 && wrong_in_last(record, 3) > 0);
}

void progress_judge(struct progress *progress)
{
    int32_t *times = memory_zeroed(progress->count + 1, sizeof(*times));
    size_t timed = 0;
    for (size_t i = 0; i < progress->count; i++)
        if (progress->records[i].times[0] > 0)
            times[timed++] = (int32_t)fact_median(&progress->records[i]);
    progress->usual_time = median(times, timed);
    /* Searching the grid takes time too, so slow is measured against the pupil's own usual. */
    millis slow = 2 * progress->usual_time + 2000;
    free(times);
    for (size_t i = 0; i < progress->count; i++) {
        struct fact_record *record = &progress->records[i];
        bool is_slow = record->times[1] > 0 && fact_median(record) > slow;
        record->standing = is_weak(record) ? STANDING_WEAK
                           : is_slow       ? STANDING_SLOW
                                           : STANDING_KNOWN;
        record->need = 2 * wrong_in_last(record, 8) + wrong_in_last(record, 1);
    }
}

void progress_add_to_class(struct progress *class, const struct progress *pupil)
{
    for (size_t i = 0; i < pupil->count; i++) {
        const struct fact_record *own = &pupil->records[i];
        struct fact_record *all = progress_record(class, own->fact);
        all->asked += own->asked;
        all->right += own->right;
        all->hinted += own->hinted;
        all->pupils++;
        all->need += own->standing == STANDING_WEAK;
        all->slow_pupils += own->standing == STANDING_SLOW;
        all->standing = 4 * all->need >= all->pupils                        ? STANDING_WEAK
                        : 4 * (all->need + all->slow_pupils) >= all->pupils ? STANDING_SLOW
                                                                            : STANDING_KNOWN;
    }
}

struct fact_record progress_total(const struct progress *progress)
{
    struct fact_record total = {0};
    for (size_t i = 0; i < progress->count; i++) {
        total.asked += progress->records[i].asked;
        total.right += progress->records[i].right;
        total.hinted += progress->records[i].hinted;
    }
    return total;
}

static bool is_worse(const struct fact_record *one, const struct fact_record *other)
{
    return one->standing != other->standing ? one->standing > other->standing
           : one->need != other->need       ? one->need > other->need
                                            : one->asked - one->right > other->asked - other->right;
}

size_t progress_weakest(const struct progress *progress, const struct fact_record **found,
                        size_t most)
{
    size_t count = 0;
    for (size_t i = 0; i < progress->count; i++) {
        const struct fact_record *record = &progress->records[i];
        if (record->standing < STANDING_SLOW)
            continue;
        size_t place = count;
        count += count < most;
        for (; place > 0 && is_worse(record, found[place - 1]); place--)
            if (place < most)
                found[place] = found[place - 1];
        if (place < most)
            found[place] = record;
    }
    return count;
}

bool progress_has_map(const struct progress *progress, char sign)
{
    for (int32_t i = 0; i < MAP_SIDE * MAP_SIDE; i++)
        if (progress_find(progress, fact_on_map(sign, i / MAP_SIDE + 1, i % MAP_SIDE + 1)))
            return true;
    return false;
}
