#include "exam.h"

#include <kioskade/base/text.h>

__attribute__((format(printf, 2, 0))) static void print_line(const char *lead, const char *format,
                                                             va_list arguments)
{
    char line[2048];
    text_vformat(line, sizeof(line), format, arguments);
    text_make_printable(line);
    printf("  %s%s\n", lead, line);
}

void exam_section(struct exam *exam, const char *title)
{
    printf("\n%s\n", title);
    exam->problems_before_section = exam->problems;
}

void exam_fact(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line("", format, arguments);
    va_end(arguments);
}

void exam_problem(struct exam *exam, const char *cure, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line("PROBLEM: ", format, arguments);
    va_end(arguments);
    if (cure)
        exam_fact("   cure: %s", cure);
    exam->problems++;
}

void exam_relay(struct exam *exam, enum health_part part, const char *cure)
{
    const struct health_report *report = &exam->health.parts[part];
    if (!report->ok && report->text[0])
        exam_problem(exam, cure, "the daemon reports: %s", report->text);
}

void exam_ask_daemon(struct exam *exam, enum health_part part, const char *cure)
{
    if (exam->problems == exam->problems_before_section)
        exam_relay(exam, part, cure);
}
