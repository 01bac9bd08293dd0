#pragma once

#include <kioskade/base/problems.h>
#include <kioskade/base/text.h>

#include <stdio.h>
#include <stdlib.h>

/* Each target defines this. libFuzzer calls it, and so does run_seeds.c. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Unlike assert, it stays in every kind of build. */
#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, __LINE__, #condition);                \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

/* Input is refused exactly when there is an error, and every message names the file and can be
 * shown on a screen or a terminal as it is. */
static inline void require_explained(bool accepted, const struct problems *problems,
                                     const char *file)
{
    REQUIRE(accepted == (problems->errors == 0));
    REQUIRE(accepted == (*problems_first_error(problems) == '\0'));
    for (size_t i = 0; i < problems->count; i++) {
        char printable[PROBLEM_TEXT_SIZE];
        TEXT_COPY(printable, problems->kept[i].text);
        text_make_printable(printable);
        REQUIRE(text_equal(printable, problems->kept[i].text));
        REQUIRE(text_starts_with(printable, file));
    }
}
