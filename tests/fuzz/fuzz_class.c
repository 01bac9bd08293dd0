/* A class list is refused with its cause, or gives every pupil a name that can be shown. */
#include "fuzz.h"

#include <kioskade/config/class_list.h>

#include <glib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct problems problems = {0};
    struct class_list *list = class_list_read_memory("class.csv", bytes, size, &problems);
    require_explained(list, &problems, "class.csv");
    REQUIRE(!list || (list->count > 0 && list->count <= CLASS_LIMIT));
    for (size_t i = 0; list && i < list->count; i++) {
        const struct pupil_name *name = &list->names[i];
        REQUIRE(*name->first && g_utf8_validate(name->first, -1, NULL) &&
                g_utf8_validate(name->last, -1, NULL));
    }
    free(list);
    return 0;
}
