#pragma once

#include <kioskade/base/health.h>
#include <kioskade/config/settings.h>

/* One run of `kioskade doctor`. */
struct exam {
    struct settings settings; /* those in force; the defaults if the file is refused */
    const char *state_dir;
    bool is_running;
    struct health health; /* the running daemon's own report; else empty */
    size_t problems, problems_before_section;
};

void exam_section(struct exam *exam, const char *title);

__attribute__((format(printf, 1, 2))) void exam_fact(const char *format, ...);

/* The cure is NULL where the text ends in its own. */
__attribute__((format(printf, 3, 4))) void exam_problem(struct exam *exam, const char *cure,
                                                        const char *format, ...);

/* Passes on the running daemon's complaint, if it has one. */
void exam_relay(struct exam *exam, enum health_part part, const char *cure);

/* The same, unless this section has found a problem, which is likely to be that one. */
void exam_ask_daemon(struct exam *exam, enum health_part part, const char *cure);

void exam_display(struct exam *exam);
void exam_input(struct exam *exam);
void exam_sound(struct exam *exam);
