#pragma once

/* cmocka needs these four before it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* The plain build has a long run whole. Under the sanitizers a part goes through the same code. */
#ifdef __SANITIZE_ADDRESS__
#define SAMPLE(count) (((count) + 9) / 10)
#else
#define SAMPLE(count) (count)
#endif

#define TEST(name) static void name(void **state __attribute__((unused)))
