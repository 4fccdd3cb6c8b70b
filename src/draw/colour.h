// colour.h: sRGB with straight alpha.
#ifndef DRAW_COLOUR_H
#define DRAW_COLOUR_H

#include <stdint.h>

#include "draw/geometry.h"

typedef struct {
    uint8_t r, g, b, a;
} Colour;

// An opaque colour from 0xRRGGBB. RGB_INIT is the form for static tables.
// clang-format off
#define RGB_INIT(hex) {((hex) >> 16) & 255, ((hex) >> 8) & 255, (hex) & 255, 255}
// clang-format on
#define RGB(hex) ((Colour)RGB_INIT(hex))

// Multiplies its opacity by 0 to 1.
static inline Colour colour_fade(Colour colour, double opacity)
{
    colour.a = (uint8_t)(colour.a * clamp_unit(opacity) + 0.5);
    return colour;
}

static inline Colour colour_mix(Colour from, Colour to, double amount)
{
    double t = clamp_unit(amount);
    return (Colour){(uint8_t)(lerp(from.r, to.r, t) + 0.5), (uint8_t)(lerp(from.g, to.g, t) + 0.5),
                    (uint8_t)(lerp(from.b, to.b, t) + 0.5), (uint8_t)(lerp(from.a, to.a, t) + 0.5)};
}

#endif
