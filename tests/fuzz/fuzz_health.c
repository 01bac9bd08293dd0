/* A health file that is accepted, once written again, reads back the same. */
#include "fuzz.h"
#include "store/folder.h"

#include <kioskade/store/health_file.h>

#include <glib.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    g_autofree char *dir = g_dir_make_tmp("kioskade-health-XXXXXX", NULL);
    REQUIRE(dir && folder_put(dir, HEALTH_FILE, bytes, size, WRITE_CACHED));
    struct health first, second;
    if (health_read(&first, dir)) {
        health_write(&first, dir);
        REQUIRE(health_read(&second, dir));
        for (enum health_part part = 0; part < HEALTH_PART_COUNT; part++)
            REQUIRE(first.parts[part].ok == second.parts[part].ok &&
                    text_equal(first.parts[part].text, second.parts[part].text));
    }
    REQUIRE(unlink(folder_path(dir, HEALTH_FILE).text) == 0 && rmdir(dir) == 0);
    return 0;
}
