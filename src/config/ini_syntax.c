#include "ini_syntax.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <ctype.h>
#include <string.h>

static const struct quotes {
    const char *open, *close;
} quotes[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}};

static const struct quotes *quotes_opening(const char *text)
{
    for (size_t i = 0; i < COUNT_OF(quotes); i++)
        if (text_starts_with(text, quotes[i].open))
            return &quotes[i];
    return NULL;
}

/* Just past the closing quote, or NULL. An apostrophe inside a phrase closes nothing. */
static char *skip_quoted(char *text, const struct quotes *pair)
{
    char *at = text + strlen(pair->open);
    while ((at = strstr(at, pair->close))) {
        at += strlen(pair->close);
        char next = at[strspn(at, " ")];
        if (next == '\0' || strchr(",;#", next))
            return at;
    }
    return NULL;
}

char *syntax_trim(char *text)
{
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        text[--length] = '\0';
    return text;
}

char *syntax_unquote(char *text)
{
    text = syntax_trim(text);
    const struct quotes *pair = quotes_opening(text);
    char *end = pair ? skip_quoted(text, pair) : NULL;
    if (!end || *end != '\0')
        return text;
    *(end - strlen(pair->close)) = '\0';
    return syntax_trim(text + strlen(pair->open));
}

static char fold(char c)
{
    if (c == '-' || c == ' ')
        return '_';
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

void syntax_fold_name(char *name)
{
    for (; *name; name++)
        *name = fold(*name);
}

bool ini_names_equal(const char *a, const char *b)
{
    for (; fold(*a) == fold(*b); a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

/* Any number of digits will do, so that "#f00" is refused as a colour and not lost as a comment. */
static bool looks_like_color(const char *text)
{
    if (text[0] != '#')
        return false;
    size_t digits = strspn(text + 1, "0123456789abcdefABCDEF");
    return digits > 0 && !isalpha((unsigned char)text[1 + digits]);
}

char *syntax_find_comment(char *value)
{
    bool starts_item = true;
    bool quotes_close = true; /* once they do not, looking again would take quadratic time */
    char *at = value;
    while (*at) {
        const struct quotes *pair = starts_item && quotes_close ? quotes_opening(at) : NULL;
        char *end = pair ? skip_quoted(at, pair) : NULL;
        if (pair && !end)
            quotes_close = false;
        if ((*at == ';' || *at == '#') && !(starts_item && looks_like_color(at)))
            break;
        if (*at != ' ')
            starts_item = *at == ',';
        at = end ? end : at + 1;
    }
    return at;
}

bool syntax_has_control_character(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == 0x7f)
            return true;
    return false;
}

bool ini_needs_quotes(const char *value)
{
    return strpbrk(value, ";#") || quotes_opening(value);
}
