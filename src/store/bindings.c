#include "store/bindings.h"

// The left hand's keys from the outside in, then the right hand's from the inside out, by the
// names they have on a US keyboard. An odd number of lanes adds the space bar between them.
static const char *const TWO_HANDS[LIMIT_LANES / 2 + 1] = {
    "",           "fj",           "dfjk",           "sdfjkl",           "asdfjkl;",
    "asdfvnjkl;", "asdfcvnmjkl;", "asdfxcvnm,jkl;", "asdfzxcvnm,.jkl;", "asdfgzxcvnm,.hjkl;",
};

// Doubles leave each hand a scratch lane too, so their keys zigzag as on a BMS controller, and the
// little fingers have Shift and Ctrl.
#define DOUBLES_MOST_KEYS 7
static const char DOUBLES_LEFT[] = "zsxdcfv", DOUBLES_RIGHT[] = "mk,l.;/";
enum { LEFT_CTRL = 224, LEFT_SHIFT, RIGHT_CTRL = 228, RIGHT_SHIFT };

// In SDL's numbering.
enum { PAD_LEFT_TRIGGER = 4, PAD_RIGHT_TRIGGER };
enum { PAD_A, PAD_B, PAD_X, PAD_Y, PAD_L = 9, PAD_R, PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT };

// The same for a controller, whose middle lane is A.
#define PAD_MOST_LANES 9
static const int TWO_THUMBS[PAD_MOST_LANES / 2 + 1][PAD_MOST_LANES] = {
    {0},
    {PAD_LEFT, PAD_B},
    {PAD_LEFT, PAD_UP, PAD_Y, PAD_B},
    {PAD_LEFT, PAD_UP, PAD_RIGHT, PAD_X, PAD_Y, PAD_B},
    {PAD_L, PAD_LEFT, PAD_UP, PAD_RIGHT, PAD_X, PAD_Y, PAD_B, PAD_R},
};

static int scancode_of(int key)
{
    switch (key) {
    case ' ':
        return 44;
    case ';':
        return 51;
    case ',':
        return 54;
    case '.':
        return 55;
    case '/':
        return 56;
    default:
        return 4 + key - 'a';
    }
}

// The columns from `first` on, of which none is a scratch lane.
static void bind_plain_columns(Bindings *bindings, int first, int count)
{
    int half = count / 2;
    for (int i = 0, next = 0; i < count; i++) {
        bool middle = count % 2 == 1 && i == half;
        bindings->inputs[SLOT_KEY][first + i] =
            input_key(scancode_of(middle ? ' ' : TWO_HANDS[half][next]));
        if (count <= PAD_MOST_LANES)
            bindings->inputs[SLOT_BUTTON][first + i] = (Input){
                INPUT_PAD_BUTTON, .code = (uint16_t)(middle ? PAD_A : TWO_THUMBS[half][next])};
        next += !middle;
    }
}

static void bind_doubles(Bindings *bindings, int keys_a_side)
{
    Input *keys = &bindings->inputs[SLOT_KEY][1];
    for (int i = 0; i < keys_a_side; i++) {
        keys[i] = input_key(scancode_of(DOUBLES_LEFT[i]));
        keys[keys_a_side + i] =
            input_key(scancode_of(DOUBLES_RIGHT[DOUBLES_MOST_KEYS - keys_a_side + i]));
    }
}

// It gets the little finger's home key, if that is free, and Shift; or else Shift and Ctrl.
static void bind_scratch(Bindings *bindings, int column, bool right, bool has_home_key)
{
    Input home = input_key(scancode_of(right ? ';' : 'a'));
    Input shift = input_key(right ? RIGHT_SHIFT : LEFT_SHIFT);
    bindings->inputs[SLOT_KEY][column] = has_home_key ? home : shift;
    bindings->inputs[SLOT_SECOND_KEY][column] =
        has_home_key ? shift : input_key(right ? RIGHT_CTRL : LEFT_CTRL);
    bindings->inputs[SLOT_BUTTON][column] =
        (Input){INPUT_PAD_AXIS_MORE, .code = right ? PAD_RIGHT_TRIGGER : PAD_LEFT_TRIGGER};
}

Bindings bindings_default(Layout layout)
{
    const int most_keys_short_of_the_little_fingers = 7;
    Bindings bindings = {0};
    int keys = layout.lanes - layout_scratch_count(layout);
    bind_plain_columns(&bindings, layout_is_scratch(layout, 0), keys);
    if (layout.scratch == SCRATCH_BOTH && (keys == 10 || keys == 2 * DOUBLES_MOST_KEYS))
        bind_doubles(&bindings, keys / 2);
    bool has_home_key = keys <= most_keys_short_of_the_little_fingers;
    if (layout.scratch & SCRATCH_LEFT)
        bind_scratch(&bindings, 0, false, has_home_key);
    if (layout.scratch & SCRATCH_RIGHT)
        bind_scratch(&bindings, layout.lanes - 1, true, has_home_key);
    return bindings;
}

BindingPlace bindings_find(const Bindings *bindings, Input input)
{
    BindingPlace on_another_device = {.column = UNBOUND};
    for (Slot slot = 0; slot < SLOT_COUNT && input.kind != INPUT_NONE; slot++)
        for (int column = 0; column < LIMIT_LANES; column++) {
            Input bound = bindings->inputs[slot][column];
            if (input_equal(bound, input))
                return (BindingPlace){slot, column};
            if (bound.kind == input.kind && bound.code == input.code &&
                on_another_device.column == UNBOUND)
                on_another_device = (BindingPlace){slot, column};
        }
    return on_another_device;
}

int bindings_assign(Bindings *bindings, BindingPlace place, Input input)
{
    Input *target = &bindings->inputs[place.slot][place.column];
    BindingPlace other = bindings_find(bindings, input);
    bool taken =
        other.column != UNBOUND && input_equal(bindings->inputs[other.slot][other.column], input);
    if (taken)
        bindings->inputs[other.slot][other.column] = *target;
    *target = input;
    return taken && other.column != place.column ? other.column : UNBOUND;
}

bool menu_button_takes(MenuButton button, Input input)
{
    return input.kind > INPUT_KEY && (input.kind == INPUT_TURNTABLE) == (button == MENU_TURNTABLE);
}

MenuButton menu_button_find(const Input buttons[MENU_BUTTON_COUNT], Input input)
{
    for (MenuButton button = 0; button < MENU_BUTTON_COUNT && input.kind != INPUT_NONE; button++)
        if (buttons[button].kind == input.kind && buttons[button].code == input.code)
            return button;
    return MENU_BUTTON_COUNT;
}

ShortText layout_name(Layout layout)
{
    static const char *const ENDINGS[SCRATCH_KINDS] = {"", "+1", "+1 right", "+2"};
    ShortText name;
    g_snprintf(name.text, sizeof name.text, "%d%s", layout.lanes - layout_scratch_count(layout),
               ENDINGS[layout.scratch]);
    return name;
}
