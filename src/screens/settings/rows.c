#include "screens/settings/rows.h"

#include <stdlib.h>

#define FORM_WIDTH_MOST 780.0 // Any wider, and the eye loses its way from label to control.

static void *field_of(const Row *row, Settings *settings)
{
    return (char *)settings + row->offset;
}

static double shown_value(const Row *row, double stored)
{
    return row->kind == ROW_RECIPROCAL ? row->scale / stored : stored * row->scale;
}

static bool show_number(Ui *ui, Rect rect, const Row *row, double *stored)
{
    double one_end = shown_value(row, row->least), other_end = shown_value(row, row->most);
    SliderRange range = {fmin(one_end, other_end), fmax(one_end, other_end), row->step};
    Rect unit = rect_cut_right(&rect, 30);
    rect_cut_left(&unit, 7);
    text_draw_in(ui_canvas(ui), row->unit, unit,
                 (TextStyle){.size = TYPE_SMALL, .colour = THEME_MUTED});
    double value = shown_value(row, *stored);
    if (!ui_number_slider(ui, row, rect, &value, range))
        return false;
    value = row->kind == ROW_RECIPROCAL ? row->scale / value : value / row->scale;
    *stored = CLAMP(value, row->least, row->most);
    return true;
}

// A value typed into the file may lie between two choices.
static int nearest_choice(const Row *row, int value)
{
    int nearest = 0;
    for (int i = 1; i < row->count; i++)
        if (abs(row->values[i] - value) < abs(row->values[nearest] - value))
            nearest = i;
    return nearest;
}

static bool show_choice(Ui *ui, Rect rect, const Row *row, int *stored)
{
    int chosen = row->values ? nearest_choice(row, *stored) : *stored;
    if (!ui_choice(ui, rect, &chosen, row->names, row->count))
        return false;
    *stored = row->values ? row->values[chosen] : chosen;
    return true;
}

static bool show_control(Ui *ui, Rect rect, const Row *row, void *field)
{
    switch (row->kind) {
    case ROW_TOGGLE:
        return ui_toggle(ui, rect, field);
    case ROW_CHOICE:
        return show_choice(ui, rect, row, field);
    case ROW_CALIBRATE:
        return ui_button(ui, rect, "Calibrate…", BUTTON_PLAIN);
    default:
        return show_number(ui, rect, row, field);
    }
}

static void restore_default(const Row *row, Settings *settings)
{
    Settings defaults;
    settings_init(&defaults);
    size_t size = row->kind == ROW_TOGGLE   ? sizeof(bool)
                  : row->kind == ROW_CHOICE ? sizeof(int)
                                            : sizeof(double);
    memcpy(field_of(row, settings), field_of(row, &defaults), size);
    settings_free(&defaults);
}

static bool show_row(Ui *ui, Rect rect, const Row *row, Settings *settings)
{
    bool focused = ui_next_is_focused(ui);
    if (focused)
        canvas_rounded(ui_canvas(ui), rect, THEME_RADIUS, colour_fade(THEME_RAISED, 0.6));
    Rect label = rect_inset(rect, THEME_GAP, 5);
    Rect control = rect_cut_right(&label, fmin(400, label.w - 180));
    text_draw_in(ui_canvas(ui), row->label, label,
                 (TextStyle){.size = TYPE_BODY, .colour = focused ? THEME_TEXT : THEME_MUTED});
    if (show_control(ui, control, row, field_of(row, settings)))
        return true;
    if (!focused || row->kind == ROW_CALIBRATE || !ui_key(ui, SDLK_DELETE))
        return false;
    restore_default(row, settings);
    return true;
}

const Row *rows_show(Ui *ui, Rect area, const Row *rows, Form *form, Settings *settings)
{
    const Row *used = NULL;
    area = rect_around(rect_centre(area), fmin(area.w, FORM_WIDTH_MOST), area.h);
    Rect help = rect_inset(rect_cut_bottom(&area, 62), THEME_GAP, 0);
    canvas_rect(ui_canvas(ui), rect_cut_top(&help, 1), colour_fade(THEME_BORDER, 0.55));
    rect_cut_top(&help, THEME_GAP);

    ui_form_begin(ui, form);
    for (const Row *row = rows; row->label; row++) {
        Rect rect = rect_cut_top(&area, ROW_HEIGHT);
        rect_cut_top(&area, 6);
        if (ui_pointed_at(ui, rect) && !ui_is_typing_number(ui))
            form->focus = (int)(row - rows);
        if (show_row(ui, rect, row, settings))
            used = row;
    }
    ui_form_end(ui);
    text_draw_wrapped(ui_canvas(ui), rows[form->focus].help, help,
                      (TextStyle){.size = TYPE_SMALL, .colour = THEME_MUTED});
    return used;
}
