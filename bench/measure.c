#include "measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double read_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double cpu_ms(void)
{
    return read_ms(CLOCK_THREAD_CPUTIME_ID);
}

double wall_ms(void)
{
    return read_ms(CLOCK_MONOTONIC);
}

static int compare(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double median(double *values, size_t count)
{
    qsort(values, count, sizeof(*values), compare);
    return values[count / 2];
}

void report(const char *name, double value)
{
    printf("{\"%s\": %.4f}\n", name, value);
}
