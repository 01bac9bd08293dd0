#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Turns UTF-8, UTF-16 or Latin-1 into valid UTF-8 in which lines end with '\n', every kind of space
 * is ' ', and invisible marks are gone. Free it with g_free. NULL if the bytes are not text.
 */
char *encoding_to_plain_text(const uint8_t *bytes, size_t size, bool keeps_tabs);
