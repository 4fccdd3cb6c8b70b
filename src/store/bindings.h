// bindings.h: what plays each column of a layout.
#ifndef STORE_BINDINGS_H
#define STORE_BINDINGS_H

#include "play/columns.h"
#include "store/input.h"

#define UNBOUND (-1)

// A column has two keys, and two buttons or other parts of a joystick.
typedef enum { SLOT_KEY, SLOT_SECOND_KEY, SLOT_BUTTON, SLOT_SECOND_BUTTON, SLOT_COUNT } Slot;

typedef struct {
    Input inputs[SLOT_COUNT][LIMIT_LANES]; // INPUT_NONE past the layout's last column.
} Bindings;

typedef struct {
    Slot slot;
    int column; // UNBOUND for nowhere.
} BindingPlace;

// The home row and the space bar first, then the rows around it. No default uses R, Tab, Escape,
// Enter, the backquote, an arrow or a function key.
Bindings bindings_default(Layout layout);

// Where the input is bound. Which joystick it comes from matters only if the same part of several
// is bound, so that bindings outlive a change of pad or of port.
BindingPlace bindings_find(const Bindings *bindings, Input input);

// Puts the input in that place. Another column that had it gets what was there in exchange, and is
// returned; otherwise this returns UNBOUND.
int bindings_assign(Bindings *bindings, BindingPlace place, Input input);

// What the player can have a controller do in menus, besides what a game pad does by itself.
typedef enum {
    MENU_BACK,
    MENU_CONFIRM,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_OPEN,
    MENU_TURNTABLE, // Down one way, and up the other.
    MENU_BUTTON_COUNT
} MenuButton;

bool menu_button_takes(MenuButton button, Input input);
// The one that has this part, of whichever joystick; or MENU_BUTTON_COUNT.
MenuButton menu_button_find(const Input buttons[MENU_BUTTON_COUNT], Input input);

// "4"; "7+1" and "7+1 right" for a scratch lane on the left and the right; "14+2".
ShortText layout_name(Layout layout);

#endif
