/* Stands in for libFuzzer in the ordinary build: gives a target each file in the current folder. */
#include "fuzz.h"

#include <kioskade/base/memory.h>

#include <glob.h>
#include <sys/stat.h>

static void run_seed(const char *path)
{
    fprintf(stderr, "%s\n", path);
    FILE *file = fopen(path, "rb");
    struct stat status;
    REQUIRE(file && fstat(fileno(file), &status) == 0 && status.st_size > 0);
    size_t size = (size_t)status.st_size;
    uint8_t *bytes = memory_zeroed(size, 1);
    REQUIRE(fread(bytes, 1, size, file) == size);
    fclose(file);
    LLVMFuzzerTestOneInput(bytes, size);
    free(bytes);
}

int main(void)
{
    glob_t seeds;
    REQUIRE(glob("*", 0, NULL, &seeds) == 0);
    for (size_t i = 0; i < seeds.gl_pathc; i++)
        run_seed(seeds.gl_pathv[i]);
    globfree(&seeds);
    return 0;
}
