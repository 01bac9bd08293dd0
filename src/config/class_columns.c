#include "class_columns.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdbool.h>
#include <string.h>

/* So far down may the headings be. */
enum { HEAD_ROWS = 20 };

#define CURE "put a heading over them: First name and Last name, or Name"

/* A plain "name" is the surname where there are first names beside it. */
enum heading { NO_HEADING, PREFERRED, FIRST, LAST, NAME, WHOLE, REVERSED, HEADING_COUNT };

/* Folded, and with nothing but their letters. */
static const char *const headings[HEADING_COUNT] = {
    [PREFERRED] = " preferredname preferredfirstname preferredforename knownas nickname rufname "
                  "roepnaam ",
    [FIRST] = " firstname firstnames first forename forenames givenname givennames christianname "
              "vorname prenom nombre nome voornaam imie імя имя ",
    [LAST] = " lastname last surname familyname nachname familienname nomdefamille apellido "
             "apellidos cognome sobrenome apelido achternaam nazwisko прізвище фамилия ",
    [NAME] = " name names nom naam ",
    [WHOLE] = " fullname pupil pupils student students child children learner learners schuler "
              "eleve alumno alumna aluno alunno leerling uczen учень nameofpupil "
              "nameofstudent nameofchild 姓名 氏名 名前 الاسم नाम forenamesurname ",
    [REVERSED] =
        " surnameforename surnamefirstname lastnamefirstname lastfirst nomprenom namevorname ",
};

static enum heading heading_named(const char *letters)
{
    char word[80];
    TEXT_FORMAT(word, " %s ", letters);
    for (enum heading heading = PREFERRED; heading < HEADING_COUNT; heading++)
        if (strstr(headings[heading], word))
            return heading;
    return NO_HEADING;
}

static enum heading heading_of(const char *cell)
{
    static const char *const owners[] = {"",        "pupil", "pupils", "student", "students",
                                         "learner", "child", "childs", "legal"};
    char folded[64], letters[64] = "";
    text_fold(folded, sizeof(folded), cell);
    for (const char *at = folded; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)) || g_unichar_ismark(g_utf8_get_char(at)))
            TEXT_APPEND(letters, "%.*s", (int)(g_utf8_next_char(at) - at), at);
    enum heading heading = NO_HEADING;
    for (size_t i = 0; !heading && i < COUNT_OF(owners); i++)
        if (text_starts_with(letters, owners[i]))
            heading = heading_named(letters + strlen(owners[i]));
    return heading;
}

static bool has_heading(const GPtrArray *table, guint row)
{
    for (int column = 0; column < table_width(table, row); column++)
        if (heading_of(table_cell(table, row, column)))
            return true;
    return false;
}

/* -1 if there is none. A title may be a word like Pupils, so headings just under one win. */
static int find_headings(const GPtrArray *table)
{
    int found = -1;
    for (guint row = 0; row < MIN(table->len, HEAD_ROWS); row++) {
        if (table_filled(table, row) == 0)
            continue;
        if (found >= 0 && (table_filled(table, (guint)found) > 1 || !has_heading(table, row)))
            break;
        found = has_heading(table, row) ? (int)row : found;
    }
    return found;
}

/* How well a separator suits the text: one that splits the headings best, and else most rows. */
static int merit(const GPtrArray *table)
{
    int head = find_headings(table), split = 0, rows = 0;
    if (head >= 0 && table_width(table, (guint)head) > 1)
        return 2 + table_width(table, (guint)head);
    for (guint row = 0; head < 0 && row < table->len; row++) {
        rows += table_filled(table, row) > 0;
        split += table_filled(table, row) > 0 && table_width(table, row) > 1;
    }
    return split * 2 > rows;
}

/* "Sample, Omar" as a person types it: a spreadsheet puts no space after its commas. */
static bool is_typed_surname_first(const char *text)
{
    return !g_regex_match_simple(",([^ ]|[^\\r\\n]*[,0-9])", text, 0, 0);
}

static GPtrArray *split(const char *text)
{
    GPtrArray *best = table_split(text, '\0');
    int most = 0;
    for (const char *separator = "\t;,|"; *separator; separator++) {
        GPtrArray *table = table_split(text, *separator);
        int own = merit(table);
        own = own == 1 && *separator == ',' && is_typed_surname_first(text) ? 0 : own;
        bool is_better = own > most;
        most = MAX(most, own);
        g_ptr_array_unref(is_better ? best : table);
        best = is_better ? table : best;
    }
    return best;
}

static bool follow_headings(struct class_columns *columns, guint row, const char *file,
                            struct problems *problems)
{
    int places[HEADING_COUNT], counts[HEADING_COUNT] = {0};
    memset(places, -1, sizeof(places));
    for (int column = table_width(columns->table, row); column-- > 0;) {
        enum heading heading = heading_of(table_cell(columns->table, row, column));
        places[heading] = column;
        counts[heading]++;
    }
    enum heading first = counts[FIRST] ? FIRST : PREFERRED, last = counts[LAST] ? LAST : NAME;
    enum heading whole = counts[NAME] ? NAME : counts[REVERSED] ? REVERSED : WHOLE;
    columns->is_surname_first = whole == REVERSED;
    /* "Name" beside "Surname" is the first name. */
    first = !counts[first] && counts[LAST] ? NAME : first;
    columns->start = row + 1;
    columns->first = places[first];
    columns->preferred = places[PREFERRED];
    columns->last = counts[first] && last != first ? places[last] : -1;
    columns->whole = counts[first] ? -1 : places[whole];
    int choices = counts[first] ? counts[first] : counts[whole];
    if (choices != 1)
        problems_error(problems, file, row + 1, "%s",
                       choices ? "more than one column is headed as if it held the pupils' names; "
                                 "keep that heading over just one"
                               : "no column is headed First name; give one that heading");
    return choices == 1;
}

/* Unlike a number, a date, a form such as 4A or a mark such as F. */
static bool holds_names(const GPtrArray *table, guint start, int column)
{
    int names = 0, others = 0;
    bool varies = false;
    const char *before = NULL;
    for (guint row = start; row < table->len; row++) {
        const char *cell = table_cell(table, row, column);
        if (!*cell)
            continue;
        bool is_name = g_unichar_isalpha(g_utf8_get_char(cell)) && strlen(cell) > 1 &&
                       !strpbrk(cell, "0123456789@");
        names += is_name;
        others += !is_name;
        varies = varies || (before && !text_equal(before, cell));
        before = cell;
    }
    return names > others && (varies || names == 1);
}

static bool is_title(const GPtrArray *table, guint row)
{
    static const char *const words[] = {" class", " list",  " register",
                                        " year",  " grade", " form "};
    char line[128] = " ";
    text_fold(line + 1, sizeof(line) - 1, table_cell(table, row, 0));
    bool has_word = false, others_have_digits = false, others_are_wider = false;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        has_word = has_word || strstr(line, words[i]);
    for (guint other = row + 1; other < table->len; other++) {
        others_have_digits =
            others_have_digits || strpbrk(table_cell(table, other, 0), "0123456789");
        others_are_wider = others_are_wider || table_filled(table, other) > 1;
    }
    bool has_digit = strpbrk(line, "0123456789");
    return table_filled(table, row) == 1 &&
           (others_are_wider || strchr(line, ':') || (has_digit && !others_have_digits) ||
            (has_word && (has_digit || strchr(line + 1, ' '))));
}

static bool do_without_headings(struct class_columns *columns, const char *file,
                                struct problems *problems)
{
    const GPtrArray *table = columns->table;
    for (; columns->start < MIN(table->len, HEAD_ROWS) &&
           (table_filled(table, columns->start) == 0 || is_title(table, columns->start));
         columns->start++)
        if (table_filled(table, columns->start) > 0)
            problems_warning(problems, file, columns->start + 1,
                             "this is taken for a title; if it is a pupil, write Name above it");
    int width = 0, filled = 0, found = 0;
    for (guint row = columns->start; row < table->len; row++) {
        width = MAX(width, table_width(table, row));
        filled = MAX(filled, table_filled(table, row));
    }
    columns->whole = 0;
    for (int column = 0; width > 1 && column < width; column++) {
        if (holds_names(table, columns->start, column)) {
            columns->whole = column;
            found++;
        }
    }
    if (found == 1 || (found == 0 && filled <= 1))
        return true;
    problems_error(problems, file, columns->start + 1,
                   "it is unclear which column holds the names; " CURE);
    return false;
}

bool class_columns_find(struct class_columns *columns, const char *text, const char *file,
                        struct problems *problems)
{
    *columns = (struct class_columns){split(text), 0, -1, -1, -1, -1, false};
    int head = find_headings(columns->table);
    return head >= 0 ? follow_headings(columns, (guint)head, file, problems)
                     : do_without_headings(columns, file, problems);
}

bool class_columns_repeat_at(const struct class_columns *columns, guint row)
{
    int column = MAX(columns->first, columns->whole);
    const char *cell = table_cell(columns->table, row, column);
    return columns->start > 0 && heading_of(cell) &&
           text_equal(cell, table_cell(columns->table, columns->start - 1, column));
}
