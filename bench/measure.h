#pragma once

#include <stddef.h>

/* This thread's processor time, so that other programs do not count; and the wall's. */
double cpu_ms(void);
double wall_ms(void);

/* Sorts the values. */
double median(double *values, size_t count);

/* Prints one line of JSON with one member. */
void report(const char *name, double value);
