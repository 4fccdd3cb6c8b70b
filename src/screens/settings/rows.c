#include "screens/settings/rows.h"

#include <stdlib.h>

#define FORM_WIDTH_MOST 780.0 // Any wider, and the eye loses its way from label to control.
#define ROW_GAP 6.0
#define HELP_HEIGHT 72.0

static bool show_figure(Ui *ui, Rect rect, const SettingRow *row, double *figure, SliderRange range,
                        const char *unit)
{
    Rect after = rect_cut_right(&rect, 30);
    rect_cut_left(&after, 7);
    text_draw_in(ui_canvas(ui), unit ? unit : "", after,
                 (TextStyle){.size = TYPE_SMALL, .colour = THEME_MUTED});
    return ui_number_slider(ui, row, rect, figure, range);
}

static bool show_number(Ui *ui, Rect rect, const SettingRow *row, double *stored)
{
    double figure = *stored * row->scale;
    if (!show_figure(ui, rect, row, &figure,
                     (SliderRange){row->least * row->scale, row->most * row->scale, row->step},
                     row->unit))
        return false;
    *stored = CLAMP(figure / row->scale, row->least, row->most);
    return true;
}

static bool show_speed(Context *context, Rect rect, const SettingRow *row, double *speed)
{
    static const double STEPS[SPEED_UNITS] = {0.05, 5, 0.1, 0.1, 5};
    static const char *const SIGNS[SPEED_UNITS] = {[SPEED_OWN] = "×", [SPEED_MS] = "ms"};
    SpeedUnit unit = context->settings->appearance.speed_unit;
    double figure = speed_to_unit(*speed, unit);
    double slowest = speed_to_unit(row->least, unit), fastest = speed_to_unit(row->most, unit);
    SliderRange range = {fmin(slowest, fastest), fmax(slowest, fastest), STEPS[unit]};
    if (!show_figure(context->ui, rect, row, &figure, range, SIGNS[unit]))
        return false;
    *speed = speed_from_unit(figure, unit);
    return true;
}

static bool show_own_speed(Context *context, Rect rect, int lanes)
{
    Settings *settings = context->settings;
    bool own = settings->lane_speeds[lanes] > 0;
    if (!ui_toggle(context->ui, rect, &own))
        return false;
    settings->lane_speeds[lanes] = own ? settings->speed : 0;
    return true;
}

static bool show_integer(Ui *ui, Rect rect, const SettingRow *row, int *stored)
{
    double number = *stored;
    bool changed = show_number(ui, rect, row, &number);
    *stored = (int)lround(number);
    return changed;
}

// A value typed into the file may lie between two choices.
static int nearest_choice(const SettingRow *row, int value)
{
    int nearest = 0;
    for (int i = 1; i < row->choice_count; i++)
        if (abs(row->choices[i].value - value) < abs(row->choices[nearest].value - value))
            nearest = i;
    return nearest;
}

static bool show_choice(Ui *ui, Rect rect, const SettingRow *row, int *stored)
{
    const char *labels[MOST_CHOICES];
    for (int i = 0; i < row->choice_count; i++)
        labels[i] = row->choices[i].label;
    int chosen = row->kind == ROW_INTEGER ? nearest_choice(row, *stored) : *stored;
    if (!ui_choice(ui, rect, &chosen, labels, row->choice_count))
        return false;
    *stored = row->kind == ROW_INTEGER ? row->choices[chosen].value : chosen;
    return true;
}

// A chosen device that is gone stays in the list, so that the choice can be seen and kept.
static bool show_device(Context *context, Rect rect)
{
    char *stored = context->settings->audio_device;
    g_auto(GStrv) devices = audio_list_devices(context->audio);
    g_autofree char *gone = g_strdup_printf("Not there: %s", stored);
    g_autofree const char **labels = g_new(const char *, g_strv_length(devices) + 2);
    int count = 0, chosen = 0;
    labels[count++] = "System default";
    for (char **device = devices; *device; device++) {
        if (g_str_equal(*device, stored))
            chosen = count;
        labels[count++] = *device;
    }
    if (*stored && chosen == 0)
        labels[chosen = count++] = gone;
    if (!ui_choice(context->ui, rect, &chosen, labels, count))
        return false;
    g_strlcpy(stored, chosen > 0 ? labels[chosen] : "", DEVICE_NAME_SIZE);
    return true;
}

static void *field_of(Settings *settings, const SettingRow *row, int lanes)
{
    return row->control == CONTROL_SPEED ? settings_speed(settings, lanes)
                                         : setting_field(settings, row);
}

static bool show_keys_link(Context *context, Rect rect, Layout layout)
{
    const Input *keys = settings_bindings(context->settings, layout)->inputs[SLOT_KEY];
    g_autoptr(GString) names = g_string_new("");
    for (int column = 0; column < layout.lanes; column++)
        g_string_append_printf(names, "%s%s", column ? "  " : "", input_name(keys[column]).text);
    return ui_button(context->ui, rect, names->str, BUTTON_PLAIN);
}

static bool show_skin_link(Context *context, Rect rect)
{
    g_autofree char *name = skin_label(context->settings->skin_path);
    return ui_button(context->ui, rect, name, BUTTON_PLAIN);
}

// Each control takes one place in the form.
static bool show_control(Context *context, Rect rect, const SettingRow *row, const RowsPage *state)
{
    Ui *ui = context->ui;
    int lanes = state->layout.lanes;
    void *field = field_of(context->settings, row, lanes);
    if (row->control == CONTROL_SPEED)
        return show_speed(context, rect, row, field);
    if (row->control == CONTROL_OWN_SPEED)
        return show_own_speed(context, rect, lanes);
    if (row->control == CONTROL_CALIBRATE)
        return ui_button(ui, rect, "Calibrate…", BUTTON_PLAIN);
    if (row->control == CONTROL_DEVICE)
        return show_device(context, rect);
    if (row->control == CONTROL_KEYS)
        return show_keys_link(context, rect, state->layout);
    if (row->control == CONTROL_SKINS)
        return show_skin_link(context, rect);
    if (row->control == CONTROL_SKIN_CHOICE)
        return skins_page_show_choice(state->skins, context, rect);
    if (row->choices)
        return show_choice(ui, rect, row, field);
    if (row->kind == ROW_INTEGER)
        return show_integer(ui, rect, row, field);
    return row->kind == ROW_NUMBER ? show_number(ui, rect, row, field) : ui_toggle(ui, rect, field);
}

static void restore_default(const SettingRow *row, Settings *settings, int lanes)
{
    Settings defaults;
    settings_init(&defaults);
    memcpy(field_of(settings, row, lanes), setting_field(&defaults, row), row->size);
    settings_free(&defaults);
}

Rect rows_begin(RowsPage *state, Ui *ui, Rect area, size_t count)
{
    area = rect_around(rect_centre(area), fmin(area.w, FORM_WIDTH_MOST), area.h);
    Rect help = rect_inset(rect_cut_bottom(&area, HELP_HEIGHT), THEME_GAP, 0);
    canvas_rect(ui_canvas(ui), rect_cut_top(&help, 1), colour_fade(THEME_BORDER, 0.55));
    rect_cut_top(&help, THEME_GAP);
    state->list.selected = (size_t)state->form.focus;
    ui_list_begin(ui, &state->list, area, count, ROW_HEIGHT + ROW_GAP);
    ui_form_begin(ui, &state->form);
    return help;
}

Rect rows_label(RowsPage *state, Ui *ui, size_t index, const char *label)
{
    Rect rect = ui_list_row_rect(&state->list, index);
    rect.h -= ROW_GAP;
    if (ui_pointed_at(ui, rect) && !ui_is_typing_over(ui)) {
        state->form.focus = (int)index;
        state->list.followed = index + 1; // The rows stay still under the mouse.
    }
    bool focused = ui_next_is_focused(ui);
    if (focused)
        canvas_rounded(ui_canvas(ui), rect, THEME_RADIUS, colour_fade(THEME_RAISED, 0.6));
    rect = rect_inset(rect, THEME_GAP, 5);
    Rect control = rect_cut_right(&rect, fmin(400, rect.w - 190));
    text_draw_in(ui_canvas(ui), label, rect,
                 (TextStyle){.size = TYPE_BODY, .colour = focused ? THEME_TEXT : THEME_MUTED});
    return control;
}

void rows_end(Ui *ui, Rect help_area, const char *help)
{
    ui_form_end(ui);
    ui_list_end(ui);
    text_draw_wrapped(ui_canvas(ui), help, help_area,
                      (TextStyle){.size = TYPE_SMALL, .colour = THEME_MUTED});
}

static ShortText label_of(const SettingRow *row, Layout layout)
{
    ShortText label;
    if (row->control == CONTROL_KEYS && layout.scratch)
        g_snprintf(label.text, sizeof label.text, "%s %s", row->label, layout_name(layout).text);
    else if (row->control == CONTROL_KEYS || row->control == CONTROL_OWN_SPEED)
        g_snprintf(label.text, sizeof label.text, "%s %d lane%s", row->label, layout.lanes,
                   layout.lanes == 1 ? "" : "s");
    else
        g_strlcpy(label.text, row->label, sizeof label.text);
    return label;
}

// The page's next row that has something to show, or NULL.
static const SettingRow *next_shown(const SettingRow *row)
{
    while (++row < SETTING_ROWS + SETTING_ROW_COUNT && row->kind != ROW_PAGE)
        if (row->label)
            return row;
    return NULL;
}

static size_t count_shown(const SettingRow *page)
{
    size_t count = 0;
    for (const SettingRow *row = next_shown(page); row; row = next_shown(row))
        count++;
    return count;
}

double rows_height(const SettingRow *page)
{
    return (double)count_shown(page) * (ROW_HEIGHT + ROW_GAP) + HELP_HEIGHT;
}

const SettingRow *rows_show(RowsPage *state, Context *context, Rect area, const SettingRow *page)
{
    Ui *ui = context->ui;
    size_t index = 0;
    const SettingRow *used = NULL;
    const char *help = "";
    Rect help_area = rows_begin(state, ui, area, count_shown(page));
    for (const SettingRow *row = next_shown(page); row; row = next_shown(row)) {
        Rect control = rows_label(state, ui, index++, label_of(row, state->layout).text);
        bool focused = ui_next_is_focused(ui);
        if (focused)
            help = row->help;
        if (show_control(context, control, row, state)) {
            used = row;
        } else if (focused && row->size > 0 && ui_key(ui, SDLK_DELETE)) {
            restore_default(row, context->settings, state->layout.lanes);
            used = row;
        }
    }
    rows_end(ui, help_area, help);
    return used;
}
