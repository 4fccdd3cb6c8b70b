#include "app/controllers.h"

#include <SDL.h>
#include <stdlib.h>

// As parts of the way from an axis's rest to its end. The gap keeps a shaky one from chattering.
#define AXIS_PRESSED 0.5
#define AXIS_RELEASED 0.35
// A turntable's axis is its angle, usually in 256 steps. One step is jitter, and a leap is a
// switch.
#define TURN_LEAST 500
#define TURN_MOST 12000
#define TURN_LINGERS_MS 120.0

typedef struct {
    bool seen;
    int angle; // Where it was when it last counted as turning.
    bool forwards;
    double turned_ms;
} Turntable;

struct Controller {
    SDL_Joystick *joystick;  // NULL while the place is free.
    SDL_GameController *pad; // NULL without a mapping.
    Turntable *turntables;   // One for each axis; NULL for a pad known to have none.
};

void controllers_start(void)
{
    // Or a Nintendo pad's buttons would go by their letters, which are in other places.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    // If this fails there are no controllers, and the keyboard works as ever.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void close_device(Controller *device)
{
    if (device->pad)
        SDL_GameControllerClose(device->pad);
    if (device->joystick)
        SDL_JoystickClose(device->joystick);
    g_free(device->turntables);
    *device = (Controller){0};
}

void controllers_free(Controllers *controllers)
{
    ARRAY_EACH (device, &controllers->devices)
        close_device(device);
    ARRAY_FREE(&controllers->devices);
    ARRAY_FREE(&controllers->down);
    ARRAY_FREE(&controllers->presses);
}

static Controller *device_with(Controllers *controllers, const SDL_Joystick *joystick)
{
    ARRAY_EACH (device, &controllers->devices)
        if (device->joystick == joystick)
            return device;
    return NULL;
}

static Controller *device_of(Controllers *controllers, SDL_JoystickID instance)
{
    const SDL_Joystick *joystick = SDL_JoystickFromInstanceID(instance);
    return joystick ? device_with(controllers, joystick) : NULL;
}

const char *controllers_add(Controllers *controllers, int device_index)
{
    if (device_of(controllers, SDL_JoystickGetDeviceInstanceID(device_index)))
        return NULL;
    SDL_Joystick *joystick = SDL_JoystickOpen(device_index);
    if (!joystick)
        return NULL;
    if (!device_with(controllers, NULL))
        ARRAY_PUSH(&controllers->devices, (Controller){0});
    Controller *device = device_with(controllers, NULL);
    *device = (Controller){.joystick = joystick, .pad = SDL_GameControllerOpen(device_index)};
    SDL_GameControllerType type = SDL_GameControllerTypeForIndex(device_index);
    if (type == SDL_CONTROLLER_TYPE_UNKNOWN || type == SDL_CONTROLLER_TYPE_VIRTUAL)
        device->turntables = g_new0(Turntable, (size_t)MAX(SDL_JoystickNumAxes(joystick), 0));
    const char *name = SDL_JoystickName(joystick);
    return name ? name : "A controller";
}

static Input *find_down(Controllers *controllers, Input input)
{
    ARRAY_EACH (held, &controllers->down)
        if (input_equal(*held, input))
            return held;
    return NULL;
}

static void set_down(Controllers *controllers, Input input, bool down)
{
    Input *held = find_down(controllers, input);
    if (down == (held != NULL))
        return;
    if (down)
        ARRAY_PUSH(&controllers->down, input);
    else
        *held = controllers->down.items[--controllers->down.count];
    ARRAY_PUSH(&controllers->presses, press_to_event(input, down));
}

static Input part_of(const Controllers *controllers, const Controller *device, int kind, int code)
{
    return (Input){(uint8_t)kind, (uint8_t)(device - controllers->devices.items), (uint16_t)code};
}

void controllers_remove(Controllers *controllers, SDL_JoystickID instance)
{
    Controller *device = device_of(controllers, instance);
    if (!device)
        return;
    for (size_t i = controllers->down.count; i-- > 0;)
        if (controllers->down.items[i].device == device - controllers->devices.items)
            set_down(controllers, controllers->down.items[i], false);
    close_device(device);
}

static bool bind_is(SDL_GameControllerButtonBind bind, SDL_GameControllerBindType type, int index)
{
    return bind.bindType == type &&
           index == (type == SDL_CONTROLLER_BINDTYPE_HAT    ? bind.value.hat.hat
                     : type == SDL_CONTROLLER_BINDTYPE_AXIS ? bind.value.axis
                                                            : bind.value.button);
}

// SDL reports such a part a second time, under the pad's name for it.
static bool is_mapped(const Controller *device, SDL_GameControllerBindType type, int index)
{
    for (int button = 0; device->pad && button < SDL_CONTROLLER_BUTTON_MAX; button++)
        if (bind_is(SDL_GameControllerGetBindForButton(device->pad, button), type, index))
            return true;
    for (int axis = 0; device->pad && axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        if (bind_is(SDL_GameControllerGetBindForAxis(device->pad, axis), type, index))
            return true;
    return false;
}

// The kind of input for the axis's other way is the one after `less`.
static void move_axis(Controllers *controllers, Input less, double travel)
{
    Input more = less;
    more.kind++;
    Input towards = travel < 0 ? less : more;
    set_down(controllers, travel < 0 ? more : less, false);
    set_down(controllers, towards,
             fabs(travel) > (find_down(controllers, towards) ? AXIS_RELEASED : AXIS_PRESSED));
}

// A trigger rests at one end of its axis, and a stick in the middle.
static double travel_of(const Controller *device, const SDL_JoyAxisEvent *motion)
{
    const double half = SDL_JOYSTICK_AXIS_MAX;
    Sint16 rest = 0;
    SDL_JoystickGetAxisInitialState(device->joystick, motion->axis, &rest);
    return abs(rest) > 0.9 * half ? (motion->value - rest) / (2 * half) : motion->value / half;
}

static void turn(Controllers *controllers, Controller *device, const SDL_JoyAxisEvent *motion,
                 double now_ms)
{
    Turntable *turntable = &device->turntables[motion->axis];
    int turned = (int16_t)(uint16_t)(motion->value - turntable->angle); // The short way round.
    if (turntable->seen && abs(turned) < TURN_LEAST)
        return;
    if (turntable->seen && abs(turned) <= TURN_MOST) {
        Input input = part_of(controllers, device, INPUT_TURNTABLE, motion->axis);
        if (turntable->forwards != (turned > 0))
            set_down(controllers, input, false);
        set_down(controllers, input, true);
        turntable->forwards = turned > 0;
        turntable->turned_ms = now_ms;
    }
    turntable->seen = true;
    turntable->angle = motion->value;
}

static void take_motion(Controllers *controllers, Controller *device, const SDL_Event *event,
                        double now_ms)
{
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        set_down(controllers, part_of(controllers, device, INPUT_PAD_BUTTON, event->cbutton.button),
                 event->type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(controllers, part_of(controllers, device, INPUT_PAD_AXIS_LESS, event->caxis.axis),
                  event->caxis.value / (double)SDL_JOYSTICK_AXIS_MAX);
        break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        if (!is_mapped(device, SDL_CONTROLLER_BINDTYPE_BUTTON, event->jbutton.button))
            set_down(controllers, part_of(controllers, device, INPUT_BUTTON, event->jbutton.button),
                     event->type == SDL_JOYBUTTONDOWN);
        break;
    case SDL_JOYHATMOTION:
        if (is_mapped(device, SDL_CONTROLLER_BINDTYPE_HAT, event->jhat.hat))
            break;
        for (int way = 0; way < 4; way++) // SDL's bits are in the order of our kinds.
            set_down(controllers, part_of(controllers, device, INPUT_HAT_UP + way, event->jhat.hat),
                     event->jhat.value >> way & 1);
        break;
    case SDL_JOYAXISMOTION:
        if (device->turntables)
            turn(controllers, device, &event->jaxis, now_ms);
        if (!is_mapped(device, SDL_CONTROLLER_BINDTYPE_AXIS, event->jaxis.axis))
            move_axis(controllers, part_of(controllers, device, INPUT_AXIS_LESS, event->jaxis.axis),
                      travel_of(device, &event->jaxis));
        break;
    default:
        break;
    }
}

bool controllers_take(Controllers *controllers, const SDL_Event *event, double now_ms)
{
    if (event->type < SDL_JOYAXISMOTION || event->type >= SDL_FINGERDOWN ||
        event->type == SDL_JOYDEVICEADDED || event->type == SDL_JOYDEVICEREMOVED)
        return false;
    // Every such event has its device in the same place.
    Controller *device = device_of(controllers, event->jaxis.which);
    if (device)
        take_motion(controllers, device, event, now_ms);
    return true;
}

bool controllers_turn_forwards(const Controllers *controllers, Input input)
{
    return input.kind == INPUT_TURNTABLE &&
           controllers->devices.items[input.device].turntables[input.code].forwards;
}

void controllers_poll(Controllers *controllers, double now_ms)
{
    for (size_t i = controllers->down.count; i-- > 0;) {
        Input input = controllers->down.items[i];
        const Controller *device = &controllers->devices.items[input.device];
        if (input.kind == INPUT_TURNTABLE &&
            now_ms - device->turntables[input.code].turned_ms > TURN_LINGERS_MS)
            set_down(controllers, input, false);
    }
}
