/* Prints kioskade.ini as it is shipped. The build runs it. */
#include <kioskade/games/catalogue.h>

#include <stdlib.h>

int main(void)
{
    schema_print_ini(catalogue_schema(), stdout);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
