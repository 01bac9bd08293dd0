#include "series.h"

#include <kioskade/base/text.h>

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct series_name series_name(const char *stem, int64_t number)
{
    struct series_name name;
    TEXT_FORMAT(name.text, "%s-%" PRId64 ".db", stem, number);
    return name;
}

/* 0 if the file is not of the series. */
static int64_t number_of(const char *file, const char *stem)
{
    const char *dash = strchr(file, '-');
    int64_t number = dash ? strtoll(dash + 1, NULL, 10) : 0;
    struct series_name name = series_name(stem, number);
    if (number < 1 || number >= SERIES_END - 1 || !text_starts_with(file, name.text))
        return 0;
    const char *rest = file + strlen(name.text);
    return !*rest || text_equal(rest, "-wal") ? number : 0;
}

int64_t series_before(const char *dir, const char *stem, int64_t limit)
{
    DIR *folder = opendir(dir);
    if (!folder)
        return 0;
    int64_t highest = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        int64_t number = number_of(entry->d_name, stem);
        if (number > highest && number < limit)
            highest = number;
    }
    closedir(folder);
    return highest;
}

void series_prune(const char *dir, const char *stem, int32_t kept)
{
    for (int64_t number = SERIES_END; (number = series_before(dir, stem, number)) > 0;) {
        if (kept-- > 0)
            continue;
        struct path file = folder_path(dir, series_name(stem, number).text);
        unlink(file.text);
        TEXT_APPEND(file.text, "-wal");
        unlink(file.text);
    }
}
