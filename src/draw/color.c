#include <kioskade/draw/color.h>

#include <math.h>

static double linear(color c, int shift)
{
    double value = (c >> shift & 0xff) / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

double color_luminance(color c)
{
    return 0.2126 * linear(c, 16) + 0.7152 * linear(c, 8) + 0.0722 * linear(c, 0);
}

double luminance_contrast(double a, double b)
{
    return (fmax(a, b) + 0.05) / (fmin(a, b) + 0.05);
}

double color_contrast(color a, color b)
{
    return luminance_contrast(color_luminance(a), color_luminance(b));
}

bool color_is_light(color c)
{
    return color_contrast(c, BLACK) > color_contrast(c, WHITE);
}

color color_readable_on(color c, color ground, double contrast)
{
    enum { STEPS = 20 };
    color furthest = color_is_light(ground) ? BLACK : WHITE, result = c;
    for (int step = 1; step <= STEPS && color_contrast(result, ground) < contrast; step++)
        result = color_mix(c, furthest, (double)step / STEPS);
    return result;
}
