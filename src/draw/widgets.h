// widgets.h: the one set of controls. Each call draws a widget and returns whether it was used.
// A widget always answers the mouse; within a form it takes its turn at the keyboard too.
#ifndef DRAW_WIDGETS_H
#define DRAW_WIDGETS_H

#include "draw/actions.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "draw/ui.h"

#define CONTROL_HEIGHT 38.0
#define COMPACT_HEIGHT 30.0 // A button no higher than this has smaller type.
#define HINT_BAR_HEIGHT 48.0
#define MENU_BACKDROP_DIM 0.45

// Up and Down move the focus, or in a form that runs across, Left and Right. Keep it between
// frames; a zeroed one has the focus on its first widget.
typedef struct {
    int focus;
    int count;
    bool across;
    bool enters;    // Set it to begin typing in the name or number field that has the focus.
    const void *id; // Of the focused widget, if it has one. The rest is the form's own.
    int left_at;
    bool found;
} Form;

void ui_form_begin(Ui *ui, Form *form);
// Before the end, it has Tab and Shift+Tab move the focus too.
void ui_form_tab(Ui *ui);
void ui_form_end(Ui *ui);
// Gives the next widget an id, as for ui_dragging. The focus then stays with it when widgets come
// and go before it. Fields that take an id do this themselves.
void ui_form_id(Ui *ui, const void *id);
// Whether the next widget will have the focus, for drawing its label and help to match.
bool ui_next_is_focused(const Ui *ui);
// For a widget of the caller's own: takes the next place, and returns whether it has the focus.
bool ui_form_place(Ui *ui, Rect rect);

// Margins round an area, which grow where the window is wider than is good to read.
Rect ui_page(Rect area);
void ui_panel(Ui *ui, Rect rect);
void ui_title(Ui *ui, Rect rect, const char *text);
// Small capitals over a group of things.
void ui_caption(Ui *ui, Rect rect, const char *text);
// A fraction from 0 to 1, or a negative one while the amount is unknown.
void ui_progress(Ui *ui, Rect rect, double fraction);
// A key's name in a small frame, with its left middle at the point. Returns its width.
double ui_keycap(Ui *ui, Point at, const char *name);

typedef enum { BUTTON_PLAIN, BUTTON_PRIMARY, BUTTON_DANGER, BUTTON_LIT, BUTTON_OFF } ButtonLook;

// Enter or Space presses the focused one.
bool ui_button(Ui *ui, Rect rect, const char *label, ButtonLook look);
// A button with the action's label and look, and its help and key as a tip. Returns as ui_action.
bool ui_action_button(Ui *ui, Rect rect, UiAction action);
// Shows the text once the mouse has rested in the rectangle.
void ui_tip(Ui *ui, Rect rect, const char *text);
void ui_action_tip(Ui *ui, Rect rect, UiAction action);
bool ui_toggle(Ui *ui, Rect rect, bool *value);

typedef struct {
    double least, most, step;
} SliderRange;

// Left and Right move it a step, or ten with Shift.
bool ui_slider(Ui *ui, Rect rect, double *value, SliderRange range);
// All the names side by side if they fit, or else the chosen one between two arrows.
bool ui_choice(Ui *ui, Rect rect, int *chosen, const char *const *names, int count);
// Tab and Shift+Tab switch, form or no form.
bool ui_tabs(Ui *ui, Rect rect, int *chosen, const char *const *names, int count);
// Takes a title and tabs off the top of *area.
bool ui_page_heading(Ui *ui, Rect *area, const char *title, int *chosen, const char *const *names,
                     int count);

// Start from a zeroed one.
typedef struct {
    char text[1024];
    size_t caret, anchor; // Byte offsets; the selection lies between them.
} TextField;

// Replaces the text and selects all of it.
void text_field_set(TextField *field, const char *text);

// Returns whether the text changed. Outside a form it always has the keyboard. It leaves Enter,
// Escape, Up and Down to the caller, and while it is empty, Left, Right, Home and End too.
bool ui_text_field(Ui *ui, Rect rect, TextField *field, const char *placeholder);

// A number that is typed over after a click, or with the focus after Enter or a digit. Left and
// Right step it. What is typed is held to the range. The id is as for ui_dragging.
bool ui_number_field(Ui *ui, const void *id, Rect rect, double *value, SliderRange range);

// Text that has the keyboard only from a click, or Enter with the focus, until it is finished.
// Returns the new text, good until the next field, in the frame in which it is; else NULL.
const char *ui_name_field(Ui *ui, const void *id, Rect rect, const char *text,
                          const char *placeholder);

// Whether a number or a name is being typed over, and so has Enter and Escape.
bool ui_is_typing_over(const Ui *ui);

// A number field for the keyboard with a slider beside it for the mouse.
bool ui_number_slider(Ui *ui, const void *id, Rect rect, double *value, SliderRange range);

// Rows of one height, of which only those in sight need be drawn. Start from a zeroed one.
typedef struct {
    size_t selected;
    size_t first, end; // The rows in sight, set by ui_list_begin.
    Rect rect;
    double row_height;
    double scroll, target;
    size_t followed; // The selected row plus 1, once it has been brought into sight.
} List;

// Between begin and end, drawing is clipped to the list. It scrolls by wheel and bar, and follows
// the selection. ui_list_keys moves that by Up, Down, Page Up, Page Down, Home and End.
bool ui_list_keys(Ui *ui, List *list, size_t count);
void ui_list_begin(Ui *ui, List *list, Rect rect, size_t count, double row_height);
Rect ui_list_row_rect(const List *list, size_t row);
// Draws the row's ground, and selects it when clicked. Returns as ui_clicks does.
int ui_list_row(Ui *ui, List *list, size_t row);
void ui_list_end(Ui *ui);

// Shows each action's key and label; a click on one does it. It takes a strip off the bottom of
// *area: HINT_BAR_HEIGHT, or more rows if need be.
void ui_action_bar(Ui *ui, Rect *area, const UiAction *actions, size_t count);
// The same in one row. What does not fit is left out, from the end, but never the last two.
void ui_action_row(Ui *ui, Rect *area, const UiAction *actions, size_t count);

// Opens a pop-up menu, which the Ui then draws and answers by itself; what is chosen comes back
// through ui_action. It copies the actions. One with no label is a dividing line.
void ui_menu_open(Ui *ui, const void *id, Point at, const UiAction *actions, size_t count);
// For a menu made from data: the index of what was chosen, told once, or else -1.
int ui_menu_choice(Ui *ui, const void *id);

// Start from a zeroed one, and set `open` to show it.
typedef struct {
    bool open;
    int page;
    List list;
} ActionSheet;

// The help: a page for each table, on which Enter or a click does an action. Call it last.
void ui_action_sheet(Ui *ui, ActionSheet *sheet, const ActionTable *const *tables, int count);

// Dims the screen, begins a modal panel and returns its inside. End it with ui_modal_end.
Rect ui_modal_panel(Ui *ui, const char *title, double width, double height);
// Takes a row off the top of such a panel's inside, and returns the room beside its label.
Rect ui_labelled_row(Ui *ui, Rect *area, const char *label);

typedef enum { REPLY_NONE, REPLY_YES, REPLY_CANCEL } Reply;

// Takes a row off the bottom for this button and Cancel, which Enter and Escape press.
Reply ui_reply_row(Ui *ui, Rect *area, const char *verb);

typedef struct {
    const char *title, *message;
    const char *buttons[4]; // The first has the focus, and Escape chooses the last.
} Dialog;

#define DIALOG_OPEN (-1)

// Call it last in each frame for as long as it returns DIALOG_OPEN rather than a button's index.
int ui_dialog(Ui *ui, const Dialog *dialog);

typedef enum { TOAST_INFO, TOAST_WARNING, TOAST_ERROR } ToastKind;

// A message that stays for some seconds, over whichever screen. It may be sent at any time. An
// info replaces the last info; the others pile up and stay longer.
void ui_toast(Ui *ui, ToastKind kind, const char *format, ...) PRINTF_LIKE(3);
// Takes back the one with this text, if it is still there.
void ui_withdraw_toast(Ui *ui, const char *text);
// For this frame, toasts keep within the area, from its top right. Those with no room wait.
void ui_place_toasts(Ui *ui, Rect area);

#endif
