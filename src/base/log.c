#include <kioskade/base/log.h>
#include <kioskade/base/text.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static enum log_level least_shown = LOG_LEVEL_INFO;

void log_hide_below(enum log_level level)
{
    least_shown = level;
}

/* The variable is inherited by terminals too, so it must name this very descriptor. */
static bool stderr_is_journal(void)
{
    const char *stream = getenv("JOURNAL_STREAM");
    struct stat status;
    if (!stream || fstat(STDERR_FILENO, &status) != 0)
        return false;
    char ours[48];
    TEXT_FORMAT(ours, "%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    return text_equal(stream, ours);
}

void log_line(enum log_level level, const char *format, ...)
{
    if (level > least_shown)
        return;
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line, sizeof(line), format, arguments);
    va_end(arguments);

    for (char *c = line; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7f)
            *c = '?';
    if (stderr_is_journal())
        fprintf(stderr, "<%d>%s\n", (int)level, line);
    else
        fprintf(stderr, "%s\n", line);
}
