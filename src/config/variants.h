#pragma once

#include <kioskade/config/ini.h>
#include <kioskade/config/settings_schema.h>

/* The section that headings of this kind are variants of; NULL if there is none. */
const struct section *variants_section(const struct schema *schema, const char *kind);
/* Once all other sections are read. */
void variants_add(struct settings *settings, const struct ini_section *heading,
                  struct problems *problems);
/* Each under its heading, with the keys in which it differs. */
void variants_print(const struct settings *settings, FILE *out);
