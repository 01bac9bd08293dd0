#include <kioskade/base/calendar.h>
#include <kioskade/base/language.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>

#include <glib.h>
#include <inttypes.h>
#include <libintl.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SPACE "\u00a0" /* at which no line breaks */

enum sign_place { SIGN_BEFORE, SIGN_BEFORE_APART, SIGN_AFTER };

enum script { SCRIPT_PLAIN, SCRIPT_DENSE, SCRIPT_RIGHT_TO_LEFT };

/* Figures are as Unicode's CLDR has them, since a cabinet may have no locale installed to ask. The
 * signs are those of primary schools. */
static const struct custom {
    const char *code, *name, *thousands, *point, *percent;
    enum sign_place sign;
    uint32_t shortest_grouped, upper_group; /* in digits */
    struct signs signs;
    enum script script;
} customs[] = {
    {"en", "English", ",", ".", "%", SIGN_BEFORE, 4, 3, {"×", "÷"}, SCRIPT_PLAIN},
    {"es", "Español", ".", ",", SPACE "%", SIGN_AFTER, 5, 3, {"×", "÷"}, SCRIPT_PLAIN},
    {"de", "Deutsch", ".", ",", SPACE "%", SIGN_AFTER, 4, 3, {"·", ":"}, SCRIPT_PLAIN},
    {"fr", "Français", SPACE, ",", SPACE "%", SIGN_AFTER, 4, 3, {"×", "÷"}, SCRIPT_PLAIN},
    {"it", "Italiano", ".", ",", "%", SIGN_AFTER, 4, 3, {"×", ":"}, SCRIPT_PLAIN},
    {"pt", "Português", ".", ",", "%", SIGN_BEFORE_APART, 4, 3, {"×", "÷"}, SCRIPT_PLAIN},
    {"nl", "Nederlands", ".", ",", "%", SIGN_BEFORE_APART, 4, 3, {"×", ":"}, SCRIPT_PLAIN},
    {"pl", "Polski", SPACE, ",", "%", SIGN_AFTER, 5, 3, {"·", ":"}, SCRIPT_PLAIN},
    {"uk", "Українська", SPACE, ",", "%", SIGN_AFTER, 4, 3, {"·", ":"}, SCRIPT_PLAIN},
    {"ar", "العربية", ",", ".", "%", SIGN_AFTER, 4, 3, {"×", "÷"}, SCRIPT_RIGHT_TO_LEFT},
    {"hi", "हिन्दी", ",", ".", "%", SIGN_BEFORE, 4, 2, {"×", "÷"}, SCRIPT_DENSE},
    {"zh", "中文", ",", ".", "%", SIGN_BEFORE, 4, 3, {"×", "÷"}, SCRIPT_DENSE},
    {"ja", "日本語", ",", ".", "%", SIGN_BEFORE, 4, 3, {"×", "÷"}, SCRIPT_DENSE},
};

static struct {
    char code[LANGUAGE_CODE_SIZE];
    bool has_catalogue;
    const struct custom *custom;
    struct notation notation;
    bool is_sign;
} chosen = {"en", false, customs, {.currency = {"$", "$"}}, true};

/*
 * gettext translates nothing in the locales C and C.UTF-8, which may be all that a cabinet has. It
 * does in C_XX.UTF-8, which glibc loads as C.UTF-8. So the locale never changes, and each language
 * is a text domain: locale/C/LC_MESSAGES/de.mo. LANGUAGE would send it to other folders.
 */
static locale_t messages;

__attribute__((constructor)) static void prepare_gettext(void)
{
    unsetenv("LANGUAGE");
    messages = newlocale(LC_MESSAGES_MASK, "C_XX.UTF-8", (locale_t)0);
}

static const char *look_up(const char *catalogue, const char *one, const char *many, int64_t count)
{
    /* Plural rules look only at the last digits, and a long may have 32 bits. */
    enum { MILLION = 1000000 };
    unsigned long small = (unsigned long)(count < MILLION ? count : MILLION + count % MILLION);
    locale_t before = uselocale(messages);
    const char *text = many ? dngettext(catalogue, one, many, small) : dgettext(catalogue, one);
    uselocale(before);
    return text;
}

/* Its heading is the translation of nothing. */
static bool has_catalogue(const char *code)
{
    char folder[PATH_MAX];
    TEXT_FORMAT(folder, "%s/locale", paths_data_dir());
    bindtextdomain(code, folder);
    bind_textdomain_codeset(code, "UTF-8");
    return *look_up(code, "", NULL, 0) != '\0';
}

static const struct custom *custom_of(const char *code)
{
    for (size_t i = 0; i < COUNT_OF(customs); i++)
        if (text_equal(customs[i].code, code))
            return &customs[i];
    return NULL;
}

bool language_load(const char *code)
{
    return has_catalogue(code) || custom_of(code);
}

struct figure language_list(void)
{
    struct figure list = {""};
    for (size_t i = 0; i < COUNT_OF(customs); i++)
        TEXT_APPEND(list.text, "%s%s", i ? ", " : "", customs[i].code);
    return list;
}

const char *language_code(size_t index)
{
    return index < COUNT_OF(customs) ? customs[index].code : NULL;
}

const char *language_name(const char *code)
{
    return custom_of(code) ? custom_of(code)->name : code;
}

static bool has_currency_sign(const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_type(g_utf8_get_char(text)) == G_UNICODE_CURRENCY_SYMBOL)
            return true;
    return false;
}

void language_choose(const char *code, const struct notation *notation)
{
    TEXT_COPY(chosen.code, code);
    chosen.has_catalogue = has_catalogue(code);
    chosen.custom = custom_of(code) ? custom_of(code) : customs;
    chosen.notation = *notation;
    chosen.is_sign = has_currency_sign(notation->currency.many);
}

const char *language_chosen(void)
{
    return chosen.code;
}

bool language_is_right_to_left(void)
{
    return chosen.custom->script == SCRIPT_RIGHT_TO_LEFT;
}

bool language_is_dense(void)
{
    return chosen.custom->script != SCRIPT_PLAIN;
}

const char *tr(const char *english)
{
    const char *text =
        chosen.has_catalogue && *english ? look_up(chosen.code, english, NULL, 0) : english;
    const char *end_of_sense = strchr(text, '\004');
    return end_of_sense ? end_of_sense + 1 : text;
}

const char *tr_count(const char *one, const char *many, int64_t count)
{
    if (chosen.has_catalogue)
        return look_up(chosen.code, one, many, count);
    return count == 1 ? one : many;
}

static struct figure grouped(int64_t count, const struct custom *custom)
{
    char number[24];
    TEXT_FORMAT(number, "%" PRId64, count);
    const char *digits = number + (count < 0);
    size_t length = strlen(digits);
    struct figure figure = {{count < 0 ? '-' : '\0'}};
    char *end = figure.text + (count < 0);
    for (size_t left = length; left > 0; left--) {
        if (left < length && length >= custom->shortest_grouped && left >= 3 &&
            (left - 3) % custom->upper_group == 0)
            end = stpcpy(end, custom->thousands);
        *end++ = *digits++;
    }
    return figure;
}

struct figure figure_count(int64_t count)
{
    return grouped(count, customs);
}

struct figure shown_count(int64_t count)
{
    return grouped(count, chosen.custom);
}

struct figure shown_money(money amount)
{
    const struct currency *currency = &chosen.notation.currency;
    const char *unit = amount == 1 ? currency->one : currency->many;
    enum sign_place place = chosen.is_sign ? chosen.custom->sign : SIGN_AFTER;
    const char *gap = place == SIGN_BEFORE || !*unit ? "" : SPACE;
    struct figure number = shown_count(amount), figure;
    TEXT_FORMAT(figure.text, "%s%s%s", place == SIGN_AFTER ? number.text : unit, gap,
                place == SIGN_AFTER ? unit : number.text);
    return figure;
}

struct figure shown_percent(double fraction)
{
    int64_t hundredths = llround(fmin(fraction * 10000, 1e18));
    struct figure figure;
    TEXT_FORMAT(figure.text, "%" PRId64 "%s%02" PRId64 "%s", hundredths / 100, chosen.custom->point,
                hundredths % 100, chosen.custom->percent);
    return figure;
}

struct figure shown_seconds(int32_t ms)
{
    struct figure figure = shown_count(ms / 1000);
    if (ms % 1000)
        TEXT_APPEND(figure.text, "%s", chosen.custom->point);
    for (ms %= 1000; ms; ms = ms % 100 * 10)
        TEXT_APPEND(figure.text, "%" PRId32, ms / 100);
    return figure;
}

const char *shown_sign(char sign)
{
    const struct signs *own = &chosen.notation.signs;
    const struct signs *signs = *own->times ? own : &chosen.custom->signs;
    return sign == '+' ? "+" : sign == '-' ? "−" : sign == '*' ? signs->times : signs->over;
}

struct figure shown_time(const char *format, int64_t seconds)
{
    struct figure figure = {""};
    struct tm local = calendar_local(seconds);
    g_autoptr(GDateTime) time =
        g_date_time_new_utc(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday, local.tm_hour,
                            local.tm_min, local.tm_sec);
    g_autofree char *text = time ? g_date_time_format(time, format) : NULL;
    TEXT_COPY(figure.text, text ? text : "");
    return figure;
}
