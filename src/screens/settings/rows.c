#include "screens/settings/rows.h"

#include <stdlib.h>

#include "motion/range.h"

#define FORM_WIDTH_MOST 780.0 // Any wider, and the eye loses its way from label to control.

static bool show_figure(Ui *ui, Rect rect, const SettingRow *row, double *figure, Range range)
{
    Rect unit = rect_cut_right(&rect, 30);
    rect_cut_left(&unit, 7);
    text_draw_in(ui_canvas(ui), row->unit ? row->unit : "", unit,
                 (TextStyle){.size = TYPE_SMALL, .colour = THEME_MUTED});
    return ui_number_slider(
        ui, row, rect, figure,
        (SliderRange){fmin(range.low, range.high), fmax(range.low, range.high), row->step});
}

static bool show_number(Ui *ui, Rect rect, const SettingRow *row, double *stored)
{
    double figure = *stored * row->scale;
    if (!show_figure(ui, rect, row, &figure,
                     (Range){row->least * row->scale, row->most * row->scale}))
        return false;
    *stored = CLAMP(figure / row->scale, row->least, row->most);
    return true;
}

// The unit that the speed was last set in is the one that play shows.
static bool show_speed(Context *context, Rect rect, const SettingRow *row, double *speed)
{
    SpeedUnit unit = row->speed_unit;
    double figure = speed_to_unit(*speed, unit);
    if (!show_figure(context->ui, rect, row, &figure,
                     (Range){speed_to_unit(row->least, unit), speed_to_unit(row->most, unit)}))
        return false;
    *speed = speed_from_unit(figure, unit);
    context->settings->appearance.speed_unit = unit;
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

static void *field_of(Settings *settings, const SettingRow *row, int lanes)
{
    return row->control == CONTROL_SPEED ? settings_speed(settings, lanes)
                                         : setting_field(settings, row);
}

// Each control takes one place in the form.
static bool show_control(Context *context, Rect rect, const SettingRow *row, int lanes)
{
    Ui *ui = context->ui;
    void *field = field_of(context->settings, row, lanes);
    if (row->control == CONTROL_SPEED)
        return show_speed(context, rect, row, field);
    if (row->control == CONTROL_OWN_SPEED)
        return show_own_speed(context, rect, lanes);
    if (row->control == CONTROL_CALIBRATE)
        return ui_button(ui, rect, "Calibrate…", BUTTON_PLAIN);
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

static bool show_row(Context *context, Rect rect, const SettingRow *row, int lanes)
{
    Ui *ui = context->ui;
    bool focused = ui_next_is_focused(ui);
    if (focused)
        canvas_rounded(context->canvas, rect, THEME_RADIUS, colour_fade(THEME_RAISED, 0.6));
    Rect label = rect_inset(rect, THEME_GAP, 5);
    Rect control = rect_cut_right(&label, fmin(400, label.w - 180));
    char text[80];
    g_snprintf(text, sizeof text, row->control == CONTROL_OWN_SPEED ? "%s %d lanes" : "%s",
               row->label, lanes);
    text_draw_in(context->canvas, text, label,
                 (TextStyle){.size = TYPE_BODY, .colour = focused ? THEME_TEXT : THEME_MUTED});
    if (show_control(context, control, row, lanes))
        return true;
    if (!focused || row->size == 0 || !ui_key(ui, SDLK_DELETE))
        return false;
    restore_default(row, context->settings, lanes);
    return true;
}

// The page's next row that has something to show, or NULL.
static const SettingRow *next_shown(const SettingRow *row)
{
    while (++row < SETTING_ROWS + SETTING_ROW_COUNT && row->kind != ROW_PAGE)
        if (row->label)
            return row;
    return NULL;
}

const SettingRow *rows_show(RowsPage *state, Context *context, Rect area, const SettingRow *page)
{
    const double gap = 6;
    Ui *ui = context->ui;
    area = rect_around(rect_centre(area), fmin(area.w, FORM_WIDTH_MOST), area.h);
    Rect help = rect_inset(rect_cut_bottom(&area, 62), THEME_GAP, 0);
    canvas_rect(context->canvas, rect_cut_top(&help, 1), colour_fade(THEME_BORDER, 0.55));
    rect_cut_top(&help, THEME_GAP);

    size_t count = 0, index = 0;
    for (const SettingRow *row = next_shown(page); row; row = next_shown(row))
        count++;
    const SettingRow *used = NULL, *focused = NULL;
    List *list = &state->list;
    list->selected = (size_t)state->form.focus;
    ui_list_begin(ui, list, area, count, ROW_HEIGHT + gap);
    ui_form_begin(ui, &state->form);
    for (const SettingRow *row = next_shown(page); row; row = next_shown(row), index++) {
        Rect rect = ui_list_row_rect(list, index);
        rect.h -= gap;
        if (ui_pointed_at(ui, rect) && !ui_is_typing_number(ui)) {
            state->form.focus = (int)index;
            list->followed = index + 1; // The rows stay still under the mouse.
        }
        if (ui_next_is_focused(ui))
            focused = row;
        if (show_row(context, rect, row, state->lanes))
            used = row;
    }
    ui_form_end(ui);
    ui_list_end(ui);
    if (focused)
        text_draw_wrapped(context->canvas, focused->help, help,
                          (TextStyle){.size = TYPE_SMALL, .colour = THEME_MUTED});
    return used;
}
