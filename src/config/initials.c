/* A list of initials, as the score tables' keyboard could type them. */
#include "draft.h"

#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <glib.h>
#include <string.h>

PARSER(parse_initials)
{
    struct value_list list;
    if (ini_names_equal(text, "none"))
        return true;
    if (!value_list(text, &list, why))
        return false;
    for (size_t i = 0; i < list.count; i++) {
        char *item = list.items[i];
        size_t length = 0;
        while (g_ascii_isalpha(item[length]))
            length++;
        if (length == 0 || length > INITIALS || item[length])
            return value_refuse(why, item,
                                "one to three letters from A to Z; put commas between initials");
        for (char *c = item; *c; c++)
            *c = g_ascii_toupper(*c);
        text_append(field, setting->size, "%s%s", i ? ", " : "", item);
    }
    return true;
}

FORMATTER(format_initials)
{
    text_copy(out, size, *(const char *)field ? field : "none");
}

const struct setting_type type_initials = {parse_initials, format_initials};
