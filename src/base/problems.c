#include <kioskade/base/log.h>
#include <kioskade/base/problems.h>
#include <kioskade/base/text.h>

#include <inttypes.h>

__attribute__((format(printf, 5, 0))) static void keep(struct problems *problems, bool is_error,
                                                       const char *file, uint32_t line,
                                                       const char *format, va_list arguments)
{
    /* The last place is saved for an error, so that warnings cannot hide the cause of a refusal. */
    if (problems->count >= PROBLEMS_KEPT - (is_error ? 0U : 1U))
        return;
    struct problem *problem = &problems->kept[problems->count++];
    *problem = (struct problem){.is_error = is_error};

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
