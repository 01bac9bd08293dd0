/* The types of the PIN and of the touch calibration. */
#include "draft.h"

#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* No message may quote the text: a mistyped PIN is nearly the PIN. */
PARSER(parse_pin)
{
    if (ini_names_equal(text, "none"))
        return true;
    if (ini_names_equal(text, "hidden")) {
        TEXT_COPY(why->text, "check-config prints hidden in place of the PIN, so none is set; "
                             "write its digits");
        return true;
    }
    size_t length = strlen(text);
    if (length < PIN_SHORTEST || length > PIN_LONGEST || strspn(text, "0123456789") != length) {
        TEXT_FORMAT(why->text, "the value is not none or %d to %d digits", PIN_SHORTEST,
                    PIN_LONGEST);
        return false;
    }
    text_copy(field, setting->size, text);
    return true;
}

FORMATTER(format_pin)
{
    text_copy(out, size, *(const char *)field ? field : "none");
}

static const struct calibration unchanged = {{{CALIBRATION_ONE, 0, 0}, {0, CALIBRATION_ONE, 0}}};

static bool read_matrix(const char *text, struct calibration *calibration)
{
    enum { LARGEST = 20 };
    for (size_t i = 0; i < 6; i++) {
        char *end = NULL;
        double number = strtod(text, &end);
        if (end == text || !(fabs(number) <= LARGEST) || !strchr(", ", *end))
            return false;
        calibration->rows[i / 3][i % 3] = (int32_t)lround(number * CALIBRATION_ONE);
        text = end + strspn(end, ", ");
    }
    return *text == '\0';
}

PARSER(parse_calibration)
{
    struct calibration *calibration = field;
    *calibration = unchanged;
    if (ini_names_equal(text, "none"))
        return true;
    if (!read_matrix(text, calibration))
        return value_refuse(why, text, "none or six numbers from -20 to 20, like -1 0 1 0 1 0");
    const int32_t *x = calibration->rows[0], *y = calibration->rows[1];
    double area = ((double)x[0] * y[1] - (double)x[1] * y[0]) / CALIBRATION_ONE / CALIBRATION_ONE;
    return fabs(area) >= 0.01 ||
           value_refuse(why, text,
                        "a calibration that reaches the screen; write none, and calibrate in the "
                        "service menu");
}

FORMATTER(format_calibration)
{
    const struct calibration *calibration = field;
    bool is_none = memcmp(calibration, &unchanged, sizeof(unchanged)) == 0;
    text_copy(out, size, is_none ? "none" : "");
    for (size_t i = 0; i < 6 && !is_none; i++) {
        int32_t number = calibration->rows[i / 3][i % 3];
        text_append(out, size, "%s%g", i ? " " : "", (double)number / CALIBRATION_ONE);
    }
}

const struct setting_type type_pin = {parse_pin, format_pin};
const struct setting_type type_calibration = {parse_calibration, format_calibration};
