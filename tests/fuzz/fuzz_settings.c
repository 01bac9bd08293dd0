/* Refused settings change nothing. Accepted ones, once printed, read back the same. */
#include "fuzz.h"

#include <kioskade/config/settings_schema.h>
#include <kioskade/games/catalogue.h>

#include <string.h>

static const char file[] = "kioskade.ini";

static char *print(const struct settings *settings)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    REQUIRE(out);
    settings_print(settings, out);
    REQUIRE(fclose(out) == 0);
    return text;
}

static void require_round_trip(const struct settings *settings)
{
    char *text = print(settings);
    struct settings again = {.schema = settings->schema};
    struct problems problems = {0};
    if (!settings_load_memory(&again, file, text, strlen(text), &problems))
        problems_log(&problems);
    REQUIRE(problems.errors == 0);
    REQUIRE(memcmp(settings, &again, offsetof(struct settings, origin)) == 0);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    uint8_t untouched[sizeof(struct settings)];
    struct settings settings;
    memset(&settings, 0, sizeof(settings));
    settings.schema = catalogue_schema();
    memcpy(untouched, &settings, sizeof(untouched));
    struct problems problems = {0};
    bool accepted = settings_load_memory(&settings, file, bytes, size, &problems);
    require_explained(accepted, &problems, file);
    if (accepted)
        require_round_trip(&settings);
    else
        REQUIRE(memcmp(untouched, (const uint8_t *)&settings, sizeof(untouched)) == 0);
    return 0;
}
