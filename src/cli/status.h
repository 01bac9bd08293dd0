#pragma once

enum status_format { STATUS_TEXT, STATUS_JSON, STATUS_PROMETHEUS };

/* Prints balances, credits, meters and health, also while the daemon runs, and changes nothing.
 * Returns an exit status. */
int status_print(const char *state_dir, enum status_format format);

/* The same of a backup file. Nothing in it comes from this computer's settings or state. */
int status_print_backup(const char *file, enum status_format format);
