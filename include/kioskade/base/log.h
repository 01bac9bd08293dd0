#pragma once

/* The values are syslog priorities. */
enum log_level { LOG_LEVEL_ERROR = 3, LOG_LEVEL_WARNING = 4, LOG_LEVEL_INFO = 6 };

/* Writes one line to standard error, with its priority when that is the journal. Control
 * characters are replaced, so a device's name cannot forge a line. Safe on any thread. */
__attribute__((format(printf, 2, 3))) void log_line(enum log_level level, const char *format, ...);

/* For the tests and benchmarks that provoke thousands of lines. Call it before any thread starts.
 */
void log_hide_below(enum log_level level);

#define log_error(...) log_line(LOG_LEVEL_ERROR, __VA_ARGS__)
#define log_warning(...) log_line(LOG_LEVEL_WARNING, __VA_ARGS__)
#define log_info(...) log_line(LOG_LEVEL_INFO, __VA_ARGS__)
