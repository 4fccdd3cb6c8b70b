#include "screens/settings/keys.h"

#include "screens/settings/rows.h"
#include "screens/shared/song_actions.h"

#define CAP_HEIGHT 46.0
#define CAP_WIDTH_MOST 96.0
#define NUMBER_HEIGHT 22.0

static Bindings *bindings_of(const KeysPage *page, const Context *context)
{
    return settings_bindings(context->settings, page->layout);
}

static bool is_for_keys(Slot slot)
{
    return slot < SLOT_BUTTON;
}

// "lane 3" or "the scratch lane".
static ShortText column_name(Layout layout, int column)
{
    ShortText name;
    if (!layout_is_scratch(layout, column))
        g_snprintf(name.text, sizeof name.text, "lane %d", column + !layout_is_scratch(layout, 0));
    else
        g_snprintf(name.text, sizeof name.text, "the %sscratch lane",
                   layout.scratch != SCRATCH_BOTH ? ""
                   : column == 0                  ? "left "
                                                  : "right ");
    return name;
}

static SongAction action_of(const Context *context, Input input)
{
    return input.kind == INPUT_KEY
               ? song_action_with_key(context->ui,
                                      (Shortcut){SDL_SCANCODE_TO_KEYCODE(input.code), 0})
               : SONG_ACTION_COUNT;
}

static bool is_refused(KeysPage *page, const Context *context, Input input)
{
    ShortText name = input_name(input);
    SongAction action = action_of(context, input);
    page->refusal[0] = '\0';
    if (input_is_start(input))
        g_snprintf(page->refusal, sizeof page->refusal, "%s pauses the game.", name.text);
    if (action <= SONG_LAST_VITAL)
        g_snprintf(page->refusal, sizeof page->refusal, "%s is the shortcut for \"%s\".", name.text,
                   SONG[action].label);
    for (int column = 0; page->in_turn && column < page->picked.column; column++)
        if (input_equal(bindings_of(page, context)->inputs[page->picked.slot][column], input))
            g_snprintf(page->refusal, sizeof page->refusal, "You just gave %s to %s.", name.text,
                       column_name(page->layout, column).text);
    return page->refusal[0];
}

static void bind(KeysPage *page, Context *context, Input input)
{
    page->leaning = (Input){0};
    if (is_refused(page, context, input))
        return;
    Bindings *bindings = bindings_of(page, context);
    bool had_one = bindings->inputs[page->picked.slot][page->picked.column].kind != INPUT_NONE;
    int other = bindings_assign(bindings, page->picked, input);
    if (other != UNBOUND && !page->in_turn)
        ui_toast(context->ui, TOAST_INFO, "%s played %s%s.", input_name(input).text,
                 column_name(page->layout, other).text,
                 had_one ? ", so the two lanes have swapped" : ", which has now lost it");
    if (action_of(context, input) != SONG_ACTION_COUNT)
        ui_toast(context->ui, TOAST_INFO,
                 "%s is also for \"%s\". In this layout it now plays the lane.",
                 input_name(input).text, SONG[action_of(context, input)].label);
    context_save_settings(context);
    memset(page->down, 0, sizeof page->down);
    page->down[page->picked.slot][page->picked.column] = input.kind == INPUT_TURNTABLE;
    page->listening = page->in_turn && page->picked.column + 1 < page->layout.lanes;
    page->picked.column += page->listening;
}

static bool is_axis(Input input)
{
    return input.kind == INPUT_AXIS_LESS || input.kind == INPUT_AXIS_MORE ||
           input.kind == INPUT_PAD_AXIS_LESS || input.kind == INPUT_PAD_AXIS_MORE;
}

static bool is_a_scratch_lane_spinning(const KeysPage *page)
{
    return layout_is_scratch(page->layout, 0) && page->down[page->picked.slot][0];
}

// A turntable passes the places where a stick would count as pushed. So for a scratch lane, an axis
// is taken only once it has been let go without having spun.
static void offer_joystick(KeysPage *page, Context *context, Press press)
{
    bool is_scratch = layout_is_scratch(page->layout, page->picked.column);
    if (is_scratch && is_axis(press.input)) {
        if (press.down)
            page->leaning = press.input;
        else if (input_equal(page->leaning, press.input))
            bind(page, context, press.input);
    } else if (press.down && (is_scratch || press.input.kind != INPUT_TURNTABLE) &&
               !(is_axis(press.input) && is_a_scratch_lane_spinning(page))) {
        bind(page, context, press.input);
    }
}

bool keys_page_event(KeysPage *page, Context *context, const SDL_Event *event)
{
    Press press = press_of(event);
    BindingPlace place = bindings_find(bindings_of(page, context), press.input);
    if (place.column != UNBOUND)
        page->down[place.slot][place.column] = press.down;
    bool is_key = press.input.kind == INPUT_KEY;
    if (!page->listening || press.input.kind == INPUT_NONE ||
        is_key != is_for_keys(page->picked.slot) ||
        (is_key && (!press.input.code || event->key.keysym.sym == SDLK_ESCAPE)))
        return false;
    if (!is_key)
        offer_joystick(page, context, press);
    else if (press.down && !press.repeat)
        bind(page, context, press.input);
    return true;
}

static void listen_for(KeysPage *page, BindingPlace place, bool in_turn)
{
    page->listening = true;
    page->picked = place;
    page->in_turn = in_turn;
    page->leaning = (Input){0};
    page->refusal[0] = '\0';
}

static Rect cap_rect(Rect strip, int lanes, int column)
{
    double width = fmin(CAP_WIDTH_MOST, strip.w / lanes);
    Rect caps = rect_around(rect_centre(strip), width * lanes, strip.h);
    return rect_inset((Rect){caps.x + width * column, caps.y, width, caps.h}, width < 70 ? 2 : 5,
                      0);
}

static void draw_cap(Canvas *canvas, Rect rect, Input input, bool picked, bool down)
{
    bool empty = input.kind == INPUT_NONE;
    if (down || picked || !empty)
        canvas_rounded(canvas, rect, THEME_RADIUS,
                       down     ? THEME_ACCENT
                       : picked ? THEME_HOVER
                                : THEME_RAISED);
    canvas_outline(canvas, rect, THEME_RADIUS, picked ? 2 : 1,
                   picked ? THEME_ACCENT : colour_fade(THEME_BORDER, empty ? 0.6 : 1));
    ShortText name = input_name(input);
    TextStyle style = {.size = TYPE_HEADING,
                       .colour = down    ? THEME_NIGHT
                                 : empty ? THEME_BORDER
                                         : THEME_TEXT,
                       .weight = WEIGHT_BOLD,
                       .align = ALIGN_CENTRE};
    if (text_width(canvas, name.text, style) > rect.w - 12)
        style.size = TYPE_CAPTION;
    text_draw_in(canvas, name.text, rect_inset(rect, 2, 0), style);
}

static void draw_numbers(Canvas *canvas, Rect strip, Layout layout)
{
    for (int column = 0; column < layout.lanes; column++) {
        bool scratch = layout_is_scratch(layout, column);
        ShortText number = text_number(column + !layout_is_scratch(layout, 0));
        text_draw_in(
            canvas, scratch ? "Scratch" : number.text,
            rect_inset(cap_rect(strip, layout.lanes, column), -8, 0),
            (TextStyle){TYPE_CAPTION, scratch ? THEME_ROSE : THEME_FAINT, .align = ALIGN_CENTRE});
    }
}

static void show_caps(KeysPage *page, Context *context, Rect strip, Slot slot)
{
    Ui *ui = context->ui;
    int lanes = page->layout.lanes, *picked = &page->picked.column;
    Input *inputs = bindings_of(page, context)->inputs[slot];
    bool focused = ui_form_place(ui, strip);
    if (focused) {
        *picked =
            (*picked + ui_key_direction(ui, SDLK_LEFT, SDLK_RIGHT, KMOD_NONE) + lanes) % lanes;
        if (ui_key(ui, SDLK_RETURN))
            listen_for(page, (BindingPlace){slot, *picked}, false);
        if (ui_key(ui, SDLK_DELETE)) {
            inputs[*picked] = (Input){0};
            context_save_settings(context);
        }
    }
    for (int column = 0; column < lanes; column++) {
        Rect cap = cap_rect(strip, lanes, column);
        if (ui_clicks(ui, cap))
            listen_for(page, (BindingPlace){slot, column}, false);
        draw_cap(context->canvas, cap, inputs[column],
                 (focused && column == *picked) || ui_hovered(ui, cap), page->down[slot][column]);
    }
}

// A device has this slot and the next.
static void show_device(KeysPage *page, Context *context, Rect area, Slot slot)
{
    Ui *ui = context->ui;
    canvas_rect(context->canvas, rect_cut_top(&area, 1), colour_fade(THEME_BORDER, 0.55));
    Rect heading = rect_inset(rect_cut_top(&area, 54), 0, 10);
    draw_numbers(context->canvas, rect_cut_top(&area, NUMBER_HEIGHT), page->layout);
    show_caps(page, context, rect_cut_top(&area, CAP_HEIGHT), slot);
    rect_cut_top(&area, 8);
    show_caps(page, context, rect_cut_top(&area, CAP_HEIGHT), slot + 1);

    Rect buttons = rect_cut_right(&heading, 312);
    if (ui_button(ui, rect_cut_left(&buttons, 150), "Set all in turn", BUTTON_PLAIN))
        listen_for(page, (BindingPlace){slot, 0}, true);
    if (ui_button(ui, rect_cut_right(&buttons, 150), "Restore defaults", BUTTON_PLAIN)) {
        Bindings defaults = bindings_default(page->layout);
        memcpy(bindings_of(page, context)->inputs + slot, defaults.inputs + slot,
               2 * sizeof defaults.inputs[slot]);
        context_save_settings(context);
    }
    ui_caption(ui, rect_cut_left(&heading, 120), is_for_keys(slot) ? "Keyboard" : "Controller");
    text_draw_in(context->canvas,
                 is_for_keys(slot)         ? "A lane can have two. Hold several to test them."
                 : SDL_NumJoysticks() <= 0 ? "None is connected."
                                           : "Buttons, hats, sticks, triggers or a turntable.",
                 heading, (TextStyle){.size = TYPE_CAPTION, .colour = THEME_FAINT});
}

static Rect labelled(Context *context, Rect *area, const char *label)
{
    Rect row = rect_inset(rect_cut_top(area, ROW_HEIGHT + 2), 0, 6);
    Rect control = rect_cut_right(&row, 400);
    Colour colour = ui_next_is_focused(context->ui) ? THEME_TEXT : THEME_MUTED;
    text_draw_in(context->canvas, label, row, (TextStyle){.size = TYPE_BODY, .colour = colour});
    return control;
}

static void choose_layout(KeysPage *page, Context *context, Rect *area)
{
    static const char *const COUNTS[] = {"None", "One", "Two"}, *const SIDES[] = {"Left", "Right"};
    Ui *ui = context->ui;
    Layout *layout = &page->layout;
    bool *right = &context->settings->appearance.scratch_right;
    int scratches = layout_scratch_count(*layout), side = *right;
    double keys = layout->lanes - scratches;
    bool changed =
        ui_number_slider(ui, page, labelled(context, area, "For charts of this many keys"), &keys,
                         (SliderRange){1, LIMIT_LANES - scratches, 1});
    Rect row = labelled(context, area, "And this many scratch lanes");
    Rect sides = rect_cut_right(&row, scratches == 1 ? 160 : 0);
    rect_cut_right(&row, scratches == 1 ? THEME_GAP : 0);
    changed |= ui_choice(ui, row, &scratches, COUNTS, G_N_ELEMENTS(COUNTS));
    if (sides.w > 0 && ui_choice(ui, sides, &side, SIDES, G_N_ELEMENTS(SIDES))) {
        *right = side;
        context_save_settings(context);
        changed = true;
    }
    if (!changed)
        return;
    *layout = (Layout){MIN((int)keys + scratches, LIMIT_LANES),
                       scratches == 1 ? (*right ? SCRATCH_RIGHT : SCRATCH_LEFT)
                       : scratches    ? SCRATCH_BOTH
                                      : SCRATCH_NONE};
    page->picked.column = MIN(page->picked.column, layout->lanes - 1);
    memset(page->down, 0, sizeof page->down);
}

void keys_page_show(KeysPage *page, Context *context, Rect area)
{
    area = rect_inset(area, THEME_GAP, 0);
    ui_form_begin(context->ui, &page->form);
    choose_layout(page, context, &area);
    rect_cut_top(&area, 6);
    show_device(page, context, rect_cut_top(&area, 196), SLOT_KEY);
    show_device(page, context, rect_cut_top(&area, 196), SLOT_BUTTON);
    ui_form_end(context->ui);
}

bool keys_prompt_is_cancelled(Ui *ui, Rect footer, const char *refusal)
{
    bool clicked = ui_button(ui, rect_cut_right(&footer, 130), "Cancel (Esc)", BUTTON_PLAIN);
    text_draw_in(ui_canvas(ui), refusal, footer,
                 (TextStyle){.size = TYPE_SMALL, .colour = THEME_WARNING});
    return clicked || ui_key(ui, SDLK_ESCAPE);
}

void keys_page_show_prompt(KeysPage *page, Context *context)
{
    if (!page->listening)
        return;
    Ui *ui = context->ui;
    BindingPlace picked = page->picked;
    int lanes = page->layout.lanes;
    char title[96];
    g_snprintf(title, sizeof title, "%s for %s",
               is_for_keys(picked.slot)                         ? "Press a key"
               : layout_is_scratch(page->layout, picked.column) ? "Spin or press"
                                                                : "Press a button",
               column_name(page->layout, picked.column).text);
    context_set_title(context, "%s", title);
    Rect inside = ui_modal_panel(
        ui, title,
        fmin(fmax(560, 60 + 70 * lanes), canvas_bounds(context->canvas).w - THEME_MARGIN), 240);
    draw_numbers(context->canvas, rect_cut_top(&inside, NUMBER_HEIGHT), page->layout);
    Rect strip = rect_cut_top(&inside, CAP_HEIGHT);
    Rect footer = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    for (int column = 0; column < lanes; column++)
        draw_cap(context->canvas, cap_rect(strip, lanes, column),
                 bindings_of(page, context)->inputs[picked.slot][column], column == picked.column,
                 false);
    page->listening = !keys_prompt_is_cancelled(ui, footer, page->refusal);
    ui_modal_end(ui);
}
