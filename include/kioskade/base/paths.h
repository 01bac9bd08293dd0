#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

const char *kioskade_version(void);

/* The cabinet's own files, used when no flag names others. */
const char *paths_config_file(void);
const char *paths_state_dir(void);

/* Shipped data: $KIOSKADE_DATA, else data/ beside the program, else ../share/kioskade from it. */
const char *paths_data_dir(void);

/* The folder above this path that the service's sandbox hides from it, like "/home"; else NULL. */
const char *paths_hidden_from_service(const char *path);

/* `name` as seen from the folder of `file`. False if that does not fit. */
bool paths_beside(const char *file, const char *name, char *path, size_t size);

/* Differs between any two files, and between any two versions of one. */
uint64_t paths_stamp(const struct stat *status);
