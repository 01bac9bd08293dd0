#include "table.h"

#include <csv.h>
#include <string.h>

static void add_row(int end, void *table)
{
    (void)end;
    g_ptr_array_add(table, g_ptr_array_new_with_free_func(g_free));
}

static void add_cell(void *text, size_t length, void *context)
{
    GPtrArray *table = context;
    char *cell = g_strdelimit(g_strndup(text ? text : "", length), "\t", ' ');
    g_ptr_array_add(table->pdata[table->len - 1], g_strstrip(cell));
}

GPtrArray *table_split(const char *text, char separator)
{
    GPtrArray *table = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    add_row(0, table);
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_parse(&parser, text, strlen(text), add_cell, add_row, table);
    csv_fini(&parser, add_cell, add_row, table);
    csv_free(&parser);
    return table;
}

int table_width(const GPtrArray *table, guint row)
{
    return (int)((const GPtrArray *)table->pdata[row])->len;
}

const char *table_cell(const GPtrArray *table, guint row, int column)
{
    const GPtrArray *cells = table->pdata[row];
    return column >= 0 && column < table_width(table, row) ? cells->pdata[column] : "";
}

int table_filled(const GPtrArray *table, guint row)
{
    int count = 0;
    for (int column = 0; column < table_width(table, row); column++)
        count += *table_cell(table, row, column) != '\0';
    return count;
}
