#pragma once

/* A comma, and then the text, so that a spreadsheet takes it as text. */
void csv_print_field(const char *saved);
