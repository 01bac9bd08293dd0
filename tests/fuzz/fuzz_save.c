/* A saved game of CrossSum that is accepted, once saved again, reads back the same. */
#include "fuzz.h"
#include "games/crosssum/game_json.h"

#include <glib.h>

static char *resave(const char *text)
{
    struct crosssum game = {0};
    return game_json_read(&game, text) ? game_json_write(&game) : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    g_autofree char *text = g_strndup((const char *)bytes, size);
    char *first = resave(text ? text : ""), *second = first ? resave(first) : NULL;
    REQUIRE(!first || (second && text_equal(first, second)));
    free(first);
    free(second);
    return 0;
}
