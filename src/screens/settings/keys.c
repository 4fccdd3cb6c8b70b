#include "screens/settings/keys.h"

#include "screens/settings/rows.h"

static const char *const DEVICE_NAMES[DEVICE_COUNT] = {"Keyboard", "Controller"};

static int *codes_of(Bindings *bindings, Device device)
{
    return device == DEVICE_KEYBOARD ? bindings->keys : bindings->buttons;
}

static ShortText code_name(Device device, int code)
{
    static const char *const BUTTONS[] = {
        "A", "B", "X", "Y", "Back",  "Guide", "Start", "L stick", "R stick", "LB", "RB",
        "↑", "↓", "←", "→", "Share", "P1",    "P2",    "P3",      "P4",      "Pad"};
    if (device == DEVICE_KEYBOARD)
        return ui_scancode_name(code);
    ShortText name = {"—"};
    if (code >= 0 && code < (int)G_N_ELEMENTS(BUTTONS))
        g_strlcpy(name.text, BUTTONS[code], sizeof name.text);
    return name;
}

// What the game needs this key or button for during a song, or NULL.
static const char *reserved_for(Device device, int code)
{
    if (device == DEVICE_CONTROLLER)
        return code == SDL_CONTROLLER_BUTTON_START ? "pauses the game" : NULL;
    if (code == SDL_SCANCODE_F3 || code == SDL_SCANCODE_F4)
        return "changes the scroll speed";
    return code == SDL_SCANCODE_GRAVE ? "restarts the song" : NULL;
}

static void bind(KeysPage *page, Context *context, int code)
{
    int *codes = codes_of(&context->settings->bindings[page->lanes], page->device);
    ShortText name = code_name(page->device, code);
    const char *use = reserved_for(page->device, code);
    int earlier = page->in_turn ? bindings_lane_of(codes, page->lane, code) : UNBOUND;
    if (use) {
        g_snprintf(page->refusal, sizeof page->refusal, "%s %s. Choose another.", name.text, use);
        return;
    }
    if (earlier != UNBOUND) {
        g_snprintf(page->refusal, sizeof page->refusal, "You just gave %s to lane %d.", name.text,
                   earlier + 1);
        return;
    }
    int swapped = bindings_assign(codes, page->lanes, page->lane, code);
    if (swapped != UNBOUND && !page->in_turn)
        ui_toast(context->ui, TOAST_INFO, "Lane %d had %s, so the two lanes have swapped.",
                 swapped + 1, name.text);
    context_save_settings(context);
    page->refusal[0] = '\0';
    page->listening = page->in_turn && page->lane + 1 < page->lanes;
    page->lane += page->listening;
}

bool keys_page_event(KeysPage *page, Context *context, const SDL_Event *event)
{
    bool is_button = event->type == SDL_CONTROLLERBUTTONDOWN;
    if (is_button)
        page->buttons_down |= 1U << (event->cbutton.button % 32);
    else if (event->type == SDL_CONTROLLERBUTTONUP)
        page->buttons_down &= ~(1U << (event->cbutton.button % 32));
    if (!page->listening)
        return false;

    SDL_Scancode key =
        event->type == SDL_KEYDOWN ? event->key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
    if (page->device == DEVICE_CONTROLLER) {
        if (is_button)
            bind(page, context, event->cbutton.button);
        return is_button;
    }
    if (key == SDL_SCANCODE_UNKNOWN || event->key.keysym.sym == SDLK_ESCAPE)
        return false;
    if (!event->key.repeat)
        bind(page, context, (int)key);
    return true;
}

static void listen_for(KeysPage *page, Device device, int lane, bool in_turn)
{
    page->listening = true;
    page->device = device;
    page->lane = lane;
    page->in_turn = in_turn;
    page->refusal[0] = '\0';
}

static bool is_down(const KeysPage *page, Device device, int code)
{
    if (code < 0 || code >= SDL_NUM_SCANCODES)
        return false;
    return device == DEVICE_KEYBOARD ? SDL_GetKeyboardState(NULL)[code]
                                     : code < 32 && (page->buttons_down >> code & 1);
}

static Rect cap_rect(Rect strip, int lanes, int lane)
{
    double width = fmin(96, strip.w / lanes);
    Rect caps = rect_around(rect_centre(strip), width * lanes, strip.h);
    return rect_inset((Rect){caps.x + width * lane, caps.y, width, caps.h}, width < 70 ? 2 : 5, 0);
}

static void draw_cap(Canvas *canvas, Rect rect, ShortText name, int lane, bool picked, bool down)
{
    Rect number = rect_cut_bottom(&rect, 24);
    canvas_rounded(canvas, rect, THEME_RADIUS,
                   down     ? THEME_ACCENT
                   : picked ? THEME_HOVER
                            : THEME_RAISED);
    canvas_outline(canvas, rect, THEME_RADIUS, picked ? 2 : 1,
                   picked ? THEME_ACCENT : THEME_BORDER);
    TextStyle style = {.size = TYPE_HEADING,
                       .colour = down ? THEME_NIGHT : THEME_TEXT,
                       .weight = WEIGHT_BOLD,
                       .align = ALIGN_CENTRE};
    if (text_width(canvas, name.text, style) > rect.w - 12)
        style.size = TYPE_CAPTION;
    text_draw_in(canvas, name.text, rect_inset(rect, 2, 0), style);
    text_draw_in(canvas, text_number(lane + 1).text, number,
                 (TextStyle){.size = TYPE_CAPTION, .colour = THEME_FAINT, .align = ALIGN_CENTRE});
}

static void show_caps(KeysPage *page, Context *context, Rect strip, Device device)
{
    Ui *ui = context->ui;
    int *codes = codes_of(&context->settings->bindings[page->lanes], device);
    bool focused = ui_form_place(ui, strip);
    if (focused) {
        int step = ui_key_repeating(ui, SDLK_RIGHT, KMOD_NONE) -
                   ui_key_repeating(ui, SDLK_LEFT, KMOD_NONE);
        page->lane = (page->lane + step + page->lanes) % page->lanes;
        if (ui_key(ui, SDLK_RETURN))
            listen_for(page, device, page->lane, false);
    }
    for (int lane = 0; lane < page->lanes; lane++) {
        Rect cap = cap_rect(strip, page->lanes, lane);
        if (ui_clicks(ui, cap))
            listen_for(page, device, lane, false);
        draw_cap(context->canvas, cap, code_name(device, codes[lane]), lane,
                 (focused && lane == page->lane) || ui_hovered(ui, cap),
                 is_down(page, device, codes[lane]));
    }
}

static void show_device(KeysPage *page, Context *context, Rect area, Device device)
{
    Ui *ui = context->ui;
    canvas_rect(context->canvas, rect_cut_top(&area, 1), colour_fade(THEME_BORDER, 0.55));
    Rect heading = rect_cut_top(&area, 40);
    ui_caption(ui, heading, DEVICE_NAMES[device]);
    bool absent = device == DEVICE_CONTROLLER && SDL_NumJoysticks() <= 0;
    text_draw_in(context->canvas,
                 absent ? "None is connected" : "Hold several at once to test them", heading,
                 (TextStyle){.size = TYPE_CAPTION, .colour = THEME_FAINT, .align = ALIGN_RIGHT});
    show_caps(page, context, rect_cut_top(&area, 90), device);

    Rect buttons = rect_around(rect_centre(rect_cut_top(&area, 54)), 372, CONTROL_HEIGHT);
    if (ui_button(ui, rect_cut_left(&buttons, 180), "Set all in turn", BUTTON_PLAIN))
        listen_for(page, device, 0, true);
    if (ui_button(ui, rect_cut_right(&buttons, 180), "Restore defaults", BUTTON_PLAIN)) {
        Bindings defaults = bindings_default(page->lanes);
        memcpy(codes_of(&context->settings->bindings[page->lanes], device),
               codes_of(&defaults, device), sizeof defaults.keys);
        context_save_settings(context);
    }
}

void keys_page_show(KeysPage *page, Context *context, Rect area)
{
    Ui *ui = context->ui;
    area = rect_inset(area, THEME_GAP, 0);
    ui_form_begin(ui, &page->form);
    Rect label = rect_inset(rect_cut_top(&area, ROW_HEIGHT), 0, 5);
    double lanes = page->lanes;
    ui_number_slider(ui, page, rect_cut_right(&label, 400), &lanes,
                     (SliderRange){1, LIMIT_LANES, 1});
    page->lanes = (int)lanes;
    page->lane = MIN(page->lane, page->lanes - 1);
    text_draw_in(context->canvas, "For charts with this many lanes", label,
                 (TextStyle){.size = TYPE_BODY, .colour = THEME_TEXT});
    rect_cut_top(&area, THEME_GAP);
    for (Device device = 0; device < DEVICE_COUNT; device++)
        show_device(page, context, rect_cut_top(&area, 205), device);
    ui_form_end(ui);
}

void keys_page_show_prompt(KeysPage *page, Context *context)
{
    if (!page->listening)
        return;
    Ui *ui = context->ui;
    char title[64];
    g_snprintf(title, sizeof title, "Press a %s for lane %d",
               page->device == DEVICE_KEYBOARD ? "key" : "button", page->lane + 1);
    context_set_title(context, "%s", title);
    Rect inside = ui_modal_panel(ui, title, fmax(560, 60 + 56 * page->lanes), 260);
    Rect strip = rect_cut_top(&inside, 90), footer = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    const int *codes = codes_of(&context->settings->bindings[page->lanes], page->device);
    for (int lane = 0; lane < page->lanes; lane++)
        draw_cap(context->canvas, cap_rect(strip, page->lanes, lane),
                 code_name(page->device, codes[lane]), lane, lane == page->lane, false);
    if (ui_button(ui, rect_cut_right(&footer, 130), "Cancel (Esc)", BUTTON_PLAIN) ||
        ui_key(ui, SDLK_ESCAPE))
        page->listening = false;
    text_draw_in(context->canvas, page->refusal, footer,
                 (TextStyle){.size = TYPE_SMALL, .colour = THEME_WARNING});
    ui_modal_end(ui);
}
