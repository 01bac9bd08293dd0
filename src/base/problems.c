#include <kioskade/base/log.h>
#include <kioskade/base/problems.h>
#include <kioskade/base/text.h>

#include <inttypes.h>
#include <string.h>

/* Before the first that is further down the same file. */
static size_t place_for(const struct problems *problems, uint64_t file, uint32_t line)
{
    size_t at = 0;
    while (at < problems->count &&
           !(line && problems->kept[at].file == file && problems->kept[at].line > line))
        at++;
    return at;
}

__attribute__((format(printf, 5, 0))) static void keep(struct problems *problems, bool is_error,
                                                       const char *file, uint32_t line,
                                                       const char *format, va_list arguments)
{
    uint64_t name = file ? hash_bytes(HASH_START, file, strlen(file)) : 0;
    size_t at = place_for(problems, name, line);
    /* The last place is saved for an error, so that warnings cannot hide the cause of a refusal. */
    if (is_error ? at == PROBLEMS_KEPT : problems->count >= PROBLEMS_KEPT - 1)
        return;
    problems->count += problems->count < PROBLEMS_KEPT;
    struct problem *problem = &problems->kept[at];
    memmove(problem + 1, problem, (problems->count - 1 - at) * sizeof(*problem));
    *problem = (struct problem){.is_error = is_error, .file = name, .line = line};

    char message[PROBLEM_TEXT_SIZE];
    text_vformat(message, sizeof(message), format, arguments);
    if (file && line)
        TEXT_FORMAT(problem->text, "%.300s:%" PRIu32 ": ", file, line);
    else if (file)
        TEXT_FORMAT(problem->text, "%.300s: ", file);
    TEXT_APPEND(problem->text, "%s%s", is_error ? "" : "warning: ", message);
    /* It quotes the input, which may hold anything. */
    text_make_printable(problem->text);
}

void problems_error(struct problems *problems, const char *file, uint32_t line, const char *format,
                    ...)
{
    va_list arguments;
    va_start(arguments, format);
    keep(problems, true, file, line, format, arguments);
    va_end(arguments);
    problems->errors++;
}

void problems_warning(struct problems *problems, const char *file, uint32_t line,
                      const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    keep(problems, false, file, line, format, arguments);
    va_end(arguments);
    problems->warnings++;
}

const char *problems_first_error(const struct problems *problems)
{
    for (size_t i = 0; i < problems->count; i++)
        if (problems->kept[i].is_error)
            return problems->kept[i].text;
    return "";
}

void problems_log(const struct problems *problems)
{
    for (size_t i = 0; i < problems->count; i++)
        log_line(problems->kept[i].is_error ? LOG_LEVEL_ERROR : LOG_LEVEL_WARNING, "%s",
                 problems->kept[i].text);
    size_t unshown = problems->errors + problems->warnings - problems->count;
    if (unshown > 0)
        log_warning("and %zu more", unshown);
}

bool complain(struct complaint *why, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(why->text, sizeof(why->text), format, arguments);
    va_end(arguments);
    return false;
}
