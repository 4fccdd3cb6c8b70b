#include "screens/shared/presses.h"

#include "draw/widgets.h"

G_STATIC_ASSERT(sizeof(Input) == sizeof(Sint32));

Press press_of(const SDL_Event *event)
{
    Press press = {.down = event->type == SDL_KEYDOWN || event->type == JOYSTICK_DOWN};
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        press.input = input_key((int)event->key.keysym.scancode);
        press.repeat = event->key.repeat;
    } else if (event->type == JOYSTICK_DOWN || event->type == JOYSTICK_UP) {
        memcpy(&press.input, &event->user.code, sizeof press.input);
    }
    return press;
}

SDL_Event press_to_event(Input joystick_part, bool down)
{
    SDL_Event event = {.user = {.type = down ? JOYSTICK_DOWN : JOYSTICK_UP}};
    memcpy(&event.user.code, &joystick_part, sizeof joystick_part);
    return event;
}

bool input_is_start(Input input)
{
    return input.kind == INPUT_PAD_BUTTON && input.code == SDL_CONTROLLER_BUTTON_START;
}

// NULL for what has only a number.
static const char *pad_part_name(Input input)
{
    static const char *const BUTTONS[] = {
        "A", "B", "X", "Y", "Back",  "Guide", "Start", "L stick", "R stick", "LB", "RB",
        "↑", "↓", "←", "→", "Share", "P1",    "P2",    "P3",      "P4",      "Pad"};
    static const char *const AXES[][2] = {{"L ←", "L →"}, {"L ↑", "L ↓"}, {"R ←", "R →"},
                                          {"R ↑", "R ↓"}, {NULL, "LT"},   {NULL, "RT"}};
    if (input.kind == INPUT_PAD_BUTTON)
        return input.code < G_N_ELEMENTS(BUTTONS) ? BUTTONS[input.code] : NULL;
    bool is_axis = input.kind == INPUT_PAD_AXIS_LESS || input.kind == INPUT_PAD_AXIS_MORE;
    return is_axis && input.code < G_N_ELEMENTS(AXES)
               ? AXES[input.code][input.kind == INPUT_PAD_AXIS_MORE]
               : NULL;
}

// Short enough for a narrow lane: "Left Shift" and "Left Ctrl" would both be cut to "Left…".
static ShortText key_name(int scancode)
{
    static const char *const CUTS[][2] = {{"Left ", "L"}, {"Right ", "R"}, {"Keypad ", "Num "}};
    ShortText name = shortcut_name((Shortcut){SDL_SCANCODE_TO_KEYCODE(scancode), 0}), cut = name;
    for (size_t i = 0; i < G_N_ELEMENTS(CUTS); i++)
        if (g_str_has_prefix(name.text, CUTS[i][0]))
            g_snprintf(cut.text, sizeof cut.text, "%s%s", CUTS[i][1],
                       name.text + strlen(CUTS[i][0]));
    return cut;
}

ShortText input_name(Input input)
{
    static const char *const AROUND_NUMBER[INPUT_KINDS][2] = {
        [INPUT_PAD_BUTTON] = {"B", ""},      [INPUT_PAD_AXIS_LESS] = {"Ax", "−"},
        [INPUT_PAD_AXIS_MORE] = {"Ax", "+"}, [INPUT_BUTTON] = {"B", ""},
        [INPUT_AXIS_LESS] = {"Ax", "−"},     [INPUT_AXIS_MORE] = {"Ax", "+"},
        [INPUT_HAT_UP] = {"H", "↑"},         [INPUT_HAT_RIGHT] = {"H", "→"},
        [INPUT_HAT_DOWN] = {"H", "↓"},       [INPUT_HAT_LEFT] = {"H", "←"},
        [INPUT_TURNTABLE] = {"Spin ", ""}};
    if (input.kind == INPUT_NONE || input.kind == INPUT_KEY)
        return key_name(input.code);
    ShortText name, device = {""};
    if (input.device > 0)
        g_snprintf(device.text, sizeof device.text, "%d:", input.device + 1);
    const char *part = pad_part_name(input), *const *around = AROUND_NUMBER[input.kind];
    if (part)
        g_snprintf(name.text, sizeof name.text, "%s%s", device.text, part);
    else
        g_snprintf(name.text, sizeof name.text, "%s%s%d%s", device.text, around[0], input.code + 1,
                   around[1]);
    return name;
}
