#include "app/events.h"

#include <SDL.h>

#include "app/dead_keys.h"
#include "base/platform.h"
#include "formats/skin/files.h"
#include "screens/shared/song_actions.h"

#define VOLUME_STEP_PERCENT 5

void events_interrupt(App *app, Interruption interruption)
{
    OpenScreen top = ARRAY_LAST(&app->stack.screens);
    if (top.screen->interrupt)
        top.screen->interrupt(top.self, interruption);
    app->stale = true;
}

static bool is_window_event(const SDL_Event *event, SDL_WindowEventID id)
{
    return event->type == SDL_WINDOWEVENT && event->window.event == id;
}

// SDL releases the keys first and reports the lost focus after, which would drop every hold.
static void watch_focus(App *app, const SDL_Event *event)
{
    bool lost = is_window_event(event, SDL_WINDOWEVENT_FOCUS_LOST) ||
                (event->type == SDL_KEYUP && event->key.windowID && !SDL_GetKeyboardFocus());
    if (lost && app->focused)
        events_interrupt(app, INTERRUPTION_FOCUS);
    app->focused = is_window_event(event, SDL_WINDOWEVENT_FOCUS_GAINED) || (app->focused && !lost);
}

static void watch_devices(App *app, const SDL_Event *event)
{
    Context *context = &app->context;
    if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET) {
        app->render_device_lost = true;
    } else if (event->type == SDL_KEYMAPCHANGED) {
        dead_keys_name(app->window.window);
    } else if (event->type == SDL_JOYDEVICEADDED) {
        const char *name = controllers_add(&app->controllers, event->jdevice.which);
        bool works_menus = SDL_IsGameController(event->jdevice.which) ||
                           app->settings.menu_buttons[MENU_BACK].kind != INPUT_NONE;
        if (name)
            ui_toast(context->ui, TOAST_INFO, "%s is connected.%s", name,
                     works_menus ? "" : " Give it buttons in Settings, under Keys and Shortcuts.");
    } else if (event->type == SDL_JOYDEVICEREMOVED) {
        controllers_remove(&app->controllers, event->jdevice.which);
        ui_toast(context->ui, TOAST_INFO, "A controller was disconnected.");
        events_interrupt(app, INTERRUPTION_CONTROLLER);
    }
}

static bool is_fresh_key(const SDL_Event *event, SDL_Keycode key)
{
    return event->type == SDL_KEYDOWN && !event->key.repeat && event->key.keysym.sym == key;
}

static void toggle_fullscreen(App *app)
{
    app->settings.fullscreen = !app->settings.fullscreen;
    context_save_settings(&app->context);
}

static bool is_idle(const Context *context, const SDL_Event *event, double stamp_ms)
{
    Press press = press_of(event);
    return press.down && stamp_ms < context->idle_until_ms &&
           lane_keys_find(&context->idle_keys, press.input).lane != UNBOUND;
}

static void step_volume(Context *context, int steps)
{
    double *volume = &context->settings->master_volume;
    *volume = clamp_unit((round(100 * *volume) + steps * VOLUME_STEP_PERCENT) / 100);
    context_save_settings(context);
    ui_toast(context->ui, TOAST_INFO, "Volume %.0f%%", 100 * *volume);
}

// Those that work on any screen and over any dialog. The screen still gets the key, so that no
// choice of the player's can lock them out of a menu.
static void follow_shortcut(App *app, const SDL_KeyboardEvent *event)
{
    Shortcut key = shortcut_of(event);
    bool types = SDL_IsTextInputActive() && !(event->keysym.sym & SDLK_SCANCODE_MASK) &&
                 !(key.modifiers & (KMOD_CTRL | KMOD_ALT));
    SongAction action = types ? SONG_ACTION_COUNT : song_action_with_key(app->context.ui, key);
    if (action == SONG_QUIETER || action == SONG_LOUDER)
        step_volume(&app->context, action == SONG_LOUDER ? 1 : -1);
    app->screenshots.wanted |= action == SONG_SCREENSHOT && !event->repeat;
}

// Returns whether that is the end of it.
static bool offer_to_screen(App *app, const SDL_Event *event, double stamp_ms)
{
    OpenScreen top = ARRAY_LAST(&app->stack.screens);
    if ((top.screen->event && top.screen->event(top.self, event, stamp_ms)) ||
        is_idle(&app->context, event, stamp_ms))
        return true;
    // Only now, since both keys may play lanes.
    if (is_fresh_key(event, SDLK_RETURN) && (event->key.keysym.mod & KMOD_ALT)) {
        toggle_fullscreen(app);
        return true;
    }
    if (event->type == SDL_KEYDOWN)
        follow_shortcut(app, &event->key);
    ui_queue(app->context.ui, event);
    return false;
}

static void take_drop(App *app, const SDL_Event *event, double stamp_ms)
{
    ScreenStack *stack = &app->stack;
    if (skin_is_at(event->drop.file)) {
        skin_watch_adopt(app->skin_watch, &app->context, event->drop.file);
        return;
    }
    if (ARRAY_LAST(&stack->screens).screen->yields_to_drops)
        stack_apply(stack, stack->screens.count > 1 ? GO_BACK : GO_REPLACE(.screen = SCREEN_SELECT),
                    &(Error){0}); // Song select always opens.
    if (!offer_to_screen(app, event, stamp_ms))
        ui_toast(app->context.ui, TOAST_INFO, "Drop songs and replays on song select.");
}

static void press_menu_key(App *app, Press press, double stamp_ms)
{
    if (!press.down)
        return;
    SDL_Keysym meant = menu_key_of(app->settings.menu_buttons, press.input,
                                   controllers_turn_forwards(&app->controllers, press.input));
    if (meant.sym == SDLK_UNKNOWN)
        return;
    SDL_Event key = menu_keys_press(&app->menu_keys, press.input, meant, stamp_ms);
    offer_to_screen(app, &key, stamp_ms);
}

static void dispatch(App *app, const SDL_Event *event)
{
    double stamp_ms = stamps_time_of(&app->stamps, event, platform_now_ms());
    if (event->type == SDL_SYSWMEVENT)
        return;
    app->stale = true;
    watch_focus(app, event);
    watch_devices(app, event);
    menu_keys_notice_release(&app->menu_keys, press_of(event));
    if (event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN)
        app->mouse_used_ms = stamp_ms;

    if (event->type == SDL_QUIT) {
        stack_ask_to_quit(&app->stack);
    } else if (is_fresh_key(event, SDLK_F11)) {
        toggle_fullscreen(app);
    } else if (event->type == SDL_MOUSEWHEEL && (SDL_GetModState() & KMOD_ALT)) {
        step_volume(&app->context, event->wheel.y);
    } else if (event->type == SDL_DROPFILE) {
        take_drop(app, event, stamp_ms);
    } else if (!offer_to_screen(app, event, stamp_ms)) {
        press_menu_key(app, press_of(event), stamp_ms);
    }
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        SDL_free(event->drop.file);
}

static void dispatch_presses(App *app)
{
    ARRAY_EACH (press, &app->controllers.presses)
        dispatch(app, press);
    app->controllers.presses.count = 0;
}

void events_dispatch(App *app, const SDL_Event *event)
{
    if (!controllers_take(&app->controllers, event, platform_now_ms()))
        dispatch(app, event);
    dispatch_presses(app);
}

void events_poll(App *app)
{
    controllers_poll(&app->controllers, platform_now_ms());
    dispatch_presses(app);
    SDL_Event key;
    if (menu_keys_repeat(&app->menu_keys, platform_now_ms(), &key))
        ui_queue(app->context.ui, &key);
}
