#include "script.h"

#include <kioskade/base/calendar.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/settings_schema.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LINE_LIMIT = 4096, OFF_PANEL_LIMIT = 100000 };

static const millis wait_limit = (millis)366 * 24 * 3600 * 1000;
static const char blanks[] = " \t\r";

static const char *const verbs[VERB_COUNT] = {
    "open", "press", "tap",    "drag",    "wait", "shot", "dump", "hold",  "release", "touch",
    "move", "lift",  "cancel", "buttons", "on",   "off",  "disk", "clock", "player"};
static const char *const arguments[VERB_COUNT] = {
    [VERB_OPEN] = " GAME|lobby",
    [VERB_PRESS] = " ACTION",
    [VERB_TAP] = " X Y",
    [VERB_DRAG] = " X1 Y1 X2 Y2",
    [VERB_WAIT] = " MS",
    [VERB_SHOT] = " FILE.png",
    [VERB_DUMP] = "",
    [VERB_HOLD] = " ACTION",
    [VERB_RELEASE] = " ACTION",
    [VERB_TOUCH] = " X Y",
    [VERB_MOVE] = " X Y",
    [VERB_LIFT] = "",
    [VERB_CANCEL] = "",
    [VERB_BUTTONS] = " none|panel|gamepad|keyboard",
    [VERB_ON] = " SIGNAL",
    [VERB_OFF] = " SIGNAL",
    [VERB_DISK] = " stall|resume",
    [VERB_CLOCK] = " YYYY-MM-DD HH:MM",
    [VERB_PLAYER] = " 1|2",
};

struct parser {
    const struct script *script;
    struct problems *problems;
    struct step *step;
    char *rest;
};

#define FAIL(parser, ...)                                                                          \
    (problems_error((parser)->problems, (parser)->script->name, (parser)->script->line,            \
                    __VA_ARGS__),                                                                  \
     false)

static bool misused(const struct parser *parser, const char *what)
{
    enum verb verb = parser->step->verb;
    return FAIL(parser, "%s; write `%s%s`", what, verbs[verb], arguments[verb]);
}

/* NULL at the end of the line, or at a comment. */
static const char *next_word(struct parser *parser)
{
    char *word = parser->rest + strspn(parser->rest, blanks);
    if (*word == '\0' || *word == '#')
        return NULL;
    parser->rest = word + strcspn(word, blanks);
    if (*parser->rest)
        *parser->rest++ = '\0';
    return word;
}

static bool take_number(struct parser *parser, const char *name, int64_t low, int64_t high,
                        int64_t *value)
{
    const char *word = next_word(parser);
    if (!word)
        return misused(parser, "a number is missing");
    return text_to_integer(word, low, high, value) ||
           FAIL(parser, "%s is \"%.40s\"; it must be a whole number from %jd to %jd", name, word,
                (intmax_t)low, (intmax_t)high);
}

/* A finger must come down on the panel, but may slide off it. */
static bool take_point(struct parser *parser, bool on_panel, struct point *point)
{
    struct size panel = parser->script->panel;
    int64_t low = on_panel ? 0 : -OFF_PANEL_LIMIT, x = 0, y = 0;
    if (!take_number(parser, "X", low, on_panel ? panel.w - 1 : OFF_PANEL_LIMIT, &x) ||
        !take_number(parser, "Y", low, on_panel ? panel.h - 1 : OFF_PANEL_LIMIT, &y))
        return false;
    *point = (struct point){(int32_t)x, (int32_t)y};
    return true;
}

/* The index of the word among the choices. */
static bool choose(struct parser *parser, const char *what, const char *word,
                   const char *const *choices, size_t count, size_t *index)
{
    char all[256] = "";
    for (*index = 0; *index < count; ++*index)
        if (strcasecmp(word, choices[*index]) == 0)
            return true;
    for (size_t i = 0; i < count; i++)
        TEXT_APPEND(all, " %s", choices[i]);
    const char *nearest = text_nearest(word, choices, count);
    return FAIL(parser, "there is no %s \"%.40s\"; %s%s%s choices are%s", what, word,
                nearest ? "did you mean " : "", nearest ? nearest : "", nearest ? "? The" : "the",
                all);
}

static bool take_action(struct parser *parser)
{
    const char *names[ACTION_COUNT - 1];
    for (size_t i = 0; i < COUNT_OF(names); i++)
        names[i] = action_name((enum action)(i + 1));
    const char *word = next_word(parser);
    size_t index = 0;
    if (!word)
        return misused(parser, "the action is missing");
    if (!choose(parser, "action", word, names, COUNT_OF(names), &index))
        return false;
    parser->step->action = (enum action)(index + 1);
    return true;
}

static bool take_signal(struct parser *parser)
{
    const char *word = next_word(parser);
    struct complaint why;
    if (!word)
        return misused(parser, "the signal is missing");
    return signal_parse(word, &parser->step->signal, &why) || FAIL(parser, "%s", why.text);
}

/* A machine's name may hold spaces. */
static bool take_game(struct parser *parser)
{
    char name[GAME_NAME_SIZE] = "";
    for (const char *word; (word = next_word(parser));)
        TEXT_APPEND(name, "%s%s", *name ? " " : "", word);
    if (!*name)
        return misused(parser, "the game is missing");
    parser->step->text = memory_copy_text(name);
    return true;
}

static bool take_disk(struct parser *parser)
{
    static const char *const names[] = {"resume", "stall"};
    const char *word = next_word(parser);
    size_t index = 0;
    if (!word)
        return misused(parser, "what the disk does is missing");
    if (!choose(parser, "disk command", word, names, COUNT_OF(names), &index))
        return false;
    parser->step->stalls = index == 1;
    return true;
}

static bool reads_whole(const char *text, const char *format, struct tm *moment)
{
    const char *end = text ? strptime(text, format, moment) : NULL;
    return end && *end == '\0';
}

static bool take_time(struct parser *parser)
{
    const char *day = next_word(parser), *hour = next_word(parser);
    struct tm asked = {0};
    if (!reads_whole(day, "%Y-%m-%d", &asked) ||
        !(reads_whole(hour, "%H:%M", &asked) || reads_whole(hour, "%H:%M:%S", &asked)))
        return misused(parser, "that is not a date and a time");
    parser->step->local_time = asked;
    int64_t seconds = calendar_from_local(&asked);
    return (seconds >= 0 && calendar_local(seconds).tm_hour == asked.tm_hour) ||
           FAIL(parser,
                "the clock here never reads %.20s %.20s; give a time that it does, from 1970 on",
                day, hour);
}

static bool take_buttons(struct parser *parser)
{
    static const char *const names[] = {
        [BUTTONS_NONE] = "none",       [BUTTONS_PANEL] = "panel",
        [BUTTONS_GAMEPAD] = "gamepad", [BUTTONS_PLAYSTATION] = "playstation",
        [BUTTONS_SWITCH] = "switch",   [BUTTONS_KEYBOARD] = "keyboard",
    };
    const char *word = next_word(parser);
    size_t index = 0;
    if (!word)
        return misused(parser, "the kind of buttons is missing");
    if (!choose(parser, "kind of buttons", word, names, COUNT_OF(names), &index))
        return false;
    parser->step->buttons = (enum button_family)index;
    return true;
}

/* The rest of the line, since a file's name may hold spaces. */
static bool take_path(struct parser *parser)
{
    char *path = parser->rest + strspn(parser->rest, blanks);
    size_t length = strlen(path);
    while (length > 0 && strchr(blanks, path[length - 1]))
        length--;
    if (length == 0)
        return misused(parser, "the file's name is missing");
    path[length] = '\0';
    parser->step->text = memory_copy_text(path);
    parser->rest = path + length;
    return true;
}

static bool take_arguments(struct parser *parser)
{
    struct step *step = parser->step;
    switch (step->verb) {
    case VERB_OPEN:
        return take_game(parser);
    case VERB_DISK:
        return take_disk(parser);
    case VERB_CLOCK:
        return take_time(parser);
    case VERB_PRESS:
    case VERB_HOLD:
    case VERB_RELEASE:
        return take_action(parser);
    case VERB_ON:
    case VERB_OFF:
        return take_signal(parser);
    case VERB_TAP:
    case VERB_TOUCH:
    case VERB_MOVE:
        return take_point(parser, step->verb != VERB_MOVE, &step->from);
    case VERB_DRAG:
        return take_point(parser, true, &step->from) && take_point(parser, false, &step->to);
    case VERB_WAIT:
        return take_number(parser, "MS", 0, wait_limit, &step->duration);
    case VERB_PLAYER:
        return take_number(parser, "the player", 1, SEAT_COUNT, &step->player);
    case VERB_SHOT:
        return take_path(parser);
    case VERB_BUTTONS:
        return take_buttons(parser);
    default:
        return true;
    }
}

static bool read_line(struct script *script, struct parser *parser, char line[LINE_LIMIT + 1])
{
    script->line++;
    size_t length = 0;
    int c = getc(script->file);
    for (; c != EOF && c != '\n'; c = getc(script->file)) {
        if (c == '\0')
            return FAIL(parser, "this is not plain text; save the script as UTF-8");
        if (length == LINE_LIMIT)
            return FAIL(parser, "the line is longer than %d bytes; shorten it", LINE_LIMIT);
        line[length++] = (char)c;
    }
    if (ferror(script->file))
        return FAIL(parser, "cannot be read (%s); name a text file", strerror(errno));
    line[length] = '\0';
    parser->rest = text_starts_with(line, "\xef\xbb\xbf") ? line + 3 : line;
    return length > 0 || c != EOF;
}

bool script_next(struct script *script, struct step *step, struct problems *problems)
{
    struct parser parser = {script, problems, step, NULL};
    char line[LINE_LIMIT + 1];
    const char *word = NULL;
    while (!word) {
        if (!read_line(script, &parser, line))
            return false;
        word = next_word(&parser);
    }
    size_t verb = 0;
    if (!choose(&parser, "command", word, verbs, VERB_COUNT, &verb))
        return false;
    *step = (struct step){.verb = (enum verb)verb, .line = script->line};
    if (!take_arguments(&parser))
        return false;
    if (!next_word(&parser))
        return true;
    free(step->text);
    return misused(&parser, "there is too much on the line");
}
