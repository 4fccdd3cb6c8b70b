#include "screens/settings/shortcuts.h"

#include "screens/settings/keys.h"

static bool works_the_pause_menu(Shortcut key)
{
    static const Shortcut KEYS[] = {
        {SDLK_RETURN, 0}, {SDLK_KP_ENTER, 0}, {SDLK_SPACE, 0}, {SDLK_UP, 0}, {SDLK_DOWN, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++)
        if (shortcuts_clash(key, KEYS[i]))
            return true;
    return false;
}

static void tell_of_lanes(Context *context, Shortcut key)
{
    Input input = input_key((int)key_place(key.code));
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
    tell_of_lanes(context, key);
    if (other == SONG_ACTION_COUNT || other == action)
        return;
    song_action_rebind(context, other, before);
    ui_toast(context->ui, TOAST_INFO, "%s was for \"%s\", which now has %s.",
             shortcut_name(key).text, SONG[other].label, shortcut_name(before).text);
}

bool shortcuts_page_event(ShortcutsPage *page, Context *context, const SDL_Event *event)
{
    if (!page->listening || event->type != SDL_KEYDOWN || event->key.keysym.sym == SDLK_ESCAPE)
        return false;
    SDL_Scancode place = event->key.keysym.scancode;
    if (!place || event->key.repeat || (place >= SDL_SCANCODE_LCTRL && place <= SDL_SCANCODE_RGUI))
        return true;
    Shortcut key = shortcut_of(&event->key);
    page->listening = works_the_pause_menu(key);
    if (page->listening)
        g_snprintf(page->refusal, sizeof page->refusal, "The pause menu needs %s.",
                   shortcut_name(key).text);
    else
        rebind(context, page->picked, key);
    return true;
}

void shortcuts_page_show(ShortcutsPage *page, Context *context, Rect area)
{
    Ui *ui = context->ui;
    const char *help = "";
    Rect help_area = rows_begin(&page->rows, ui, area, SONG_ACTION_COUNT);
    for (SongAction action = 0; action < SONG_ACTION_COUNT; action++) {
        Rect control = rows_label(&page->rows, ui, action, SONG[action].label);
        bool focused = ui_next_is_focused(ui);
        if (focused)
            help = SONG[action].help;
        if (ui_button(ui, rect_cut_right(&control, 220), ui_action_keys(ui, SONG[action]).text,
                      BUTTON_PLAIN)) {
            page->picked = action;
            page->listening = true;
            page->refusal[0] = '\0';
        } else if (focused && ui_key(ui, SDLK_DELETE)) {
            rebind(context, action, SONG[action].key);
        }
    }
    rows_end(ui, help_area, help);
}

void shortcuts_page_show_prompt(ShortcutsPage *page, Context *context)
{
    if (!page->listening)
        return;
    Ui *ui = context->ui;
    context_set_title(context, "Press a key for %s", SONG[page->picked].label);
    Rect inside = ui_modal_panel(ui, SONG[page->picked].label, 560, 200);
    Rect footer = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    text_draw_wrapped(context->canvas, "Press a key, alone or with Ctrl, Alt or Shift.", inside,
                      (TextStyle){.size = TYPE_BODY, .colour = THEME_MUTED});
    page->listening = !keys_prompt_is_cancelled(ui, footer, page->refusal);
    ui_modal_end(ui);
}
