#include "screens/settings/shortcuts.h"

#include "screens/settings/keys.h"

#define ROW_COUNT (SONG_ACTION_COUNT + MENU_BUTTON_COUNT)
#define AS_ON_A_PAD " A game pad has this already."
#define AS_ON_A_HAT " A hat does this already."

// clang-format off
static const struct {
    const char *label, *help;
} BUTTONS[MENU_BUTTON_COUNT] = {
    [MENU_BACK]      = {"Controller: pause and back", "Acts as Esc. Choose a button that plays no lane." AS_ON_A_PAD},
    [MENU_CONFIRM]   = {"Controller: confirm", "Acts as Enter in menus, even if it plays a lane." AS_ON_A_PAD},
    [MENU_UP]        = {"Controller: up", "Acts as ↑ in menus." AS_ON_A_HAT},
    [MENU_DOWN]      = {"Controller: down", "Acts as ↓ in menus." AS_ON_A_HAT},
    [MENU_LEFT]      = {"Controller: left", "Acts as ← in menus." AS_ON_A_HAT},
    [MENU_RIGHT]     = {"Controller: right", "Acts as → in menus." AS_ON_A_HAT},
    [MENU_OPEN]      = {"Controller: menu", "Opens the chart's menu in song select." AS_ON_A_PAD},
    [MENU_TURNTABLE] = {"Controller: turntable", "Goes down a list as it turns one way, and up as it turns back."},
};
// clang-format on

static bool is_needed_by_menus(Shortcut key, SongAction action)
{
    static const Shortcut KEYS[] = {{SDLK_RETURN, 0},   {SDLK_RETURN, KMOD_ALT},
                                    {SDLK_KP_ENTER, 0}, {SDLK_SPACE, 0},
                                    {SDLK_UP, 0},       {SDLK_DOWN, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++)
        if (shortcuts_clash(key, KEYS[i]))
            return true;
    bool works_anywhere =
        action == SONG_QUIETER || action == SONG_LOUDER || action == SONG_SCREENSHOT;
    return works_anywhere && !key.modifiers &&
           (key.code == SDLK_LEFT || key.code == SDLK_RIGHT || key.code == SDLK_TAB);
}

static void tell_of_lanes(Context *context, Input input)
{
    for (int lanes = 1; lanes <= LIMIT_LANES; lanes++)
        for (ScratchSides scratch = 0; scratch < SCRATCH_KINDS; scratch++) {
            Layout layout = {lanes, scratch};
            if (bindings_find(settings_bindings(context->settings, layout), input).column ==
                UNBOUND)
                continue;
            ui_toast(context->ui, TOAST_WARNING,
                     "Where %s plays a lane, as with %s keys, it does only that.",
                     input_name(input).text, layout_name(layout).text);
            return;
        }
}

// An action that had the key gets this one's in exchange, so that none is left without.
static void rebind(Context *context, SongAction action, Shortcut key)
{
    Shortcut before = ui_action_key(context->ui, SONG[action]);
    SongAction other = song_action_with_key(context->ui, key);
    song_action_rebind(context, action, key);
    tell_of_lanes(context, input_key((int)key_place(key.code)));
    if (other == SONG_ACTION_COUNT || other == action)
        return;
    song_action_rebind(context, other, before);
    ui_toast(context->ui, TOAST_INFO, "%s was for \"%s\", which now has %s.",
             shortcut_name(key).text, SONG[other].label, shortcut_name(before).text);
}

static void give_button(Context *context, MenuButton button, Input input)
{
    Input *buttons = context->settings->menu_buttons;
    MenuButton other = menu_button_find(buttons, input);
    if (other != MENU_BUTTON_COUNT && other != button) {
        buttons[other] = (Input){0};
        ui_toast(context->ui, TOAST_INFO, "%s was for \"%s\", which now has none.",
                 input_name(input).text, BUTTONS[other].label);
    }
    buttons[button] = (Input){input.kind, .code = input.code};
    if (button == MENU_BACK)
        tell_of_lanes(context, input);
    context_save_settings(context);
}

// A pad's Start is left to cancel.
static bool take_button(ShortcutsPage *page, Context *context, Press press)
{
    MenuButton button = (MenuButton)(page->picked - SONG_ACTION_COUNT);
    if (press.input.kind <= INPUT_KEY || input_is_start(press.input))
        return false;
    if (press.down && menu_button_takes(button, press.input)) {
        give_button(context, button, press.input);
        page->listening = false;
    }
    return true;
}

bool shortcuts_page_event(ShortcutsPage *page, Context *context, const SDL_Event *event)
{
    if (page->listening && page->picked >= SONG_ACTION_COUNT)
        return take_button(page, context, press_of(event));
    if (!page->listening || event->type != SDL_KEYDOWN || event->key.keysym.sym == SDLK_ESCAPE)
        return false;
    SDL_Scancode place = event->key.keysym.scancode;
    if (!place || event->key.repeat || (place >= SDL_SCANCODE_LCTRL && place <= SDL_SCANCODE_RGUI))
        return true;
    Shortcut key = shortcut_of(&event->key);
    page->listening = is_needed_by_menus(key, (SongAction)page->picked);
    if (page->listening)
        g_snprintf(page->refusal, sizeof page->refusal, "The menus need %s.",
                   shortcut_name(key).text);
    else
        rebind(context, (SongAction)page->picked, key);
    return true;
}

static const char *label_of(int row)
{
    return row < SONG_ACTION_COUNT ? SONG[row].label : BUTTONS[row - SONG_ACTION_COUNT].label;
}

static ShortText keys_of(const Context *context, int row)
{
    if (row < SONG_ACTION_COUNT)
        return ui_action_keys(context->ui, SONG[row]);
    Input input = context->settings->menu_buttons[row - SONG_ACTION_COUNT];
    return input.kind == INPUT_NONE ? (ShortText){"None"} : input_name(input);
}

static void restore(Context *context, int row)
{
    if (row < SONG_ACTION_COUNT)
        rebind(context, (SongAction)row, SONG[row].key);
    else
        give_button(context, (MenuButton)(row - SONG_ACTION_COUNT), (Input){0});
}

void shortcuts_page_show(ShortcutsPage *page, Context *context, Rect area)
{
    Ui *ui = context->ui;
    const char *help = "";
    Rect help_area = rows_begin(&page->rows, ui, area, ROW_COUNT);
    for (int row = 0; row < ROW_COUNT; row++) {
        Rect control = rows_label(&page->rows, ui, (size_t)row, label_of(row));
        bool focused = ui_next_is_focused(ui);
        if (focused)
            help = row < SONG_ACTION_COUNT ? SONG[row].help : BUTTONS[row - SONG_ACTION_COUNT].help;
        if (ui_button(ui, rect_cut_right(&control, 220), keys_of(context, row).text,
                      BUTTON_PLAIN)) {
            page->picked = row;
            page->listening = true;
            page->refusal[0] = '\0';
        } else if (focused && ui_key(ui, SDLK_DELETE)) {
            restore(context, row);
        }
    }
    rows_end(ui, help_area, help);
}

static const char *request_of(int row)
{
    if (row < SONG_ACTION_COUNT)
        return "Press a key, alone or with Ctrl, Alt or Shift.";
    if (SDL_NumJoysticks() <= 0)
        return "No controller is connected.";
    return row == SONG_ACTION_COUNT + MENU_TURNTABLE ? "Spin the turntable."
                                                     : "Press a button, or push a stick.";
}

void shortcuts_page_show_prompt(ShortcutsPage *page, Context *context)
{
    if (!page->listening)
        return;
    Ui *ui = context->ui;
    context_set_title(context, "Press a key for %s", label_of(page->picked));
    Rect inside = ui_modal_panel(ui, label_of(page->picked), 560, 200);
    Rect footer = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    text_draw_wrapped(context->canvas, request_of(page->picked), inside,
                      (TextStyle){.size = TYPE_BODY, .colour = THEME_MUTED});
    page->listening = !keys_prompt_is_cancelled(ui, footer, page->refusal);
    ui_modal_end(ui);
}
