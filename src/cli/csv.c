#include "csv.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One that a spreadsheet keeps digit for digit. */
static bool is_plain_number(const char *text)
{
    enum { SPREADSHEET_DIGITS = 15 };
    const char *digits = text + (*text == '-');
    size_t count = strspn(digits, "0123456789");
    return count > 0 && count <= SPREADSHEET_DIGITS && digits[count] == '\0' &&
           (*digits != '0' || text_equal(text, "0"));
}

/* An apostrophe keeps a spreadsheet from running =x or -7/4, and from dating 1/2 or 5 - 3. */
void csv_print_field(const char *saved)
{
    char *copy = memory_copy_text(saved);
    text_make_printable(copy);
    const char *text = copy;
    bool is_marked = *text && !g_unichar_isalpha(g_utf8_get_char(text)) && !is_plain_number(text);
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    printf(",%s%s", quote, is_marked ? "'" : "");
    for (; *text; text++) {
        if (*text == '"')
            putchar('"');
        putchar(*text);
    }
    fputs(quote, stdout);
    free(copy);
}
