#include "play/speed.h"

#include <math.h>

#include "play/rules.h"

static const struct {
    double at_speed_1; // Other games' speeds are a constant divided by the ms in sight, as ours is.
    double step;
    const char *before, *after;
    int decimals;
} UNITS[SPEED_UNITS] = {
    [SPEED_OWN] = {1, 0.1, "", "×", 2},        [SPEED_MS] = {1000, -10, "", " ms", 0},
    [SPEED_OSU] = {11.485, 1, "osu! ", "", 1}, [SPEED_QUAVER] = {12.87, 1, "Quaver ", "", 1},
    [SPEED_CMOD] = {376.875, 10, "C", "", 0},
};

double speed_to_unit(double speed, SpeedUnit unit)
{
    return unit == SPEED_MS ? UNITS[unit].at_speed_1 / speed : UNITS[unit].at_speed_1 * speed;
}

double speed_from_unit(double figure, SpeedUnit unit)
{
    double speed =
        unit == SPEED_MS ? UNITS[unit].at_speed_1 / figure : figure / UNITS[unit].at_speed_1;
    return CLAMP(speed, SPEED_MIN, SPEED_MAX);
}

double speed_step(double speed, SpeedUnit unit, double steps)
{
    double grid = pow(10, UNITS[unit].decimals);
    double figure = speed_to_unit(speed, unit) + steps * UNITS[unit].step;
    return speed_from_unit(round(figure * grid) / grid, unit);
}

ShortText speed_text(double speed, SpeedUnit unit)
{
    ShortText text;
    g_snprintf(text.text, sizeof text.text, "%s%.*f%s", UNITS[unit].before, UNITS[unit].decimals,
               speed_to_unit(speed, unit), UNITS[unit].after);
    return text;
}
