#pragma once

/* Starts the program again and again, by turns as the default cabinet and with the INI. It must
 * then call start_as_child with its first two of three arguments. */
void bench_starts(char *program, char *state_dir, char *ini);
int start_as_child(const char *state_dir, const char *ini);
