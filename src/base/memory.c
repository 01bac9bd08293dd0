#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>

#include <stdlib.h>
#include <string.h>

static void *checked(void *memory)
{
    if (!memory) {
        log_error("out of memory");
        abort();
    }
    return memory;
}

void *memory_zeroed(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *memory, size_t count, size_t size)
{
    return checked(reallocarray(memory, count ? count : 1, size ? size : 1));
}

char *memory_copy_text(const char *text)
{
    return checked(strdup(text));
}
