// input.h: anything that can be pressed: a key, or a part of a joystick.
#ifndef STORE_INPUT_H
#define STORE_INPUT_H

#include <stdint.h>

#include "base/text.h"

typedef enum {
    INPUT_NONE,
    INPUT_KEY, // The code is an SDL scancode, which is a USB keyboard usage number.
    // A game pad that SDL has a mapping for, by SDL's numbers for each place on it.
    INPUT_PAD_BUTTON,
    INPUT_PAD_AXIS_LESS,
    INPUT_PAD_AXIS_MORE,
    // Any other joystick, and whatever a mapping leaves out, by the device's own numbers.
    INPUT_BUTTON,
    INPUT_AXIS_LESS,
    INPUT_AXIS_MORE,
    INPUT_HAT_UP,
    INPUT_HAT_RIGHT,
    INPUT_HAT_DOWN,
    INPUT_HAT_LEFT,
    INPUT_TURNTABLE, // An axis that is down while it turns, and pressed anew when it turns back.
    INPUT_KINDS
} InputKind;

typedef struct {
    uint8_t kind;   // An InputKind.
    uint8_t device; // Joysticks count from 0, in the order in which they were plugged in.
    uint16_t code;
} Input;

static inline Input input_key(int scancode)
{
    return (Input){.kind = INPUT_KEY, .code = (uint16_t)scancode};
}

static inline bool input_equal(Input a, Input b)
{
    return a.kind == b.kind && a.device == b.device && a.code == b.code;
}

// As stored: "key 7", "hat-up 0", "button 3 @2" for a second device, or "" for none.
ShortText input_to_text(Input input);
bool input_from_text(const char *text, Input *input);

#endif
