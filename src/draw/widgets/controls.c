// controls.c: buttons, toggles, sliders, choices and tabs.
#include "draw/widgets/state.h"

static TextStyle label_style(Colour colour)
{
    return (TextStyle){
        .size = TYPE_SMALL, .colour = colour, .weight = WEIGHT_MEDIUM, .align = ALIGN_CENTRE};
}

static bool confirmed(Ui *ui)
{
    return ui_key(ui, SDLK_RETURN) || ui_key(ui, SDLK_SPACE);
}

bool ui_button(Ui *ui, Rect rect, const char *label, ButtonLook look)
{
    bool focused = form_take_place(ui, ui_pointed_at(ui, rect) || ui_pressed_in(ui, rect));
    bool hovered = ui_hovered(ui, rect);
    TextStyle style = label_style(look == BUTTON_DANGER ? THEME_DANGER
                                  : look == BUTTON_LIT  ? THEME_ACCENT
                                  : look == BUTTON_OFF  ? THEME_FAINT
                                                        : THEME_TEXT);
    if (rect.h <= COMPACT_HEIGHT)
        style.size = TYPE_CAPTION;
    if (look == BUTTON_PRIMARY) {
        canvas_rounded(ui->canvas, rect, CONTROL_RADIUS,
                       colour_mix(THEME_ACCENT, THEME_WHITE, hovered ? 0.3 : 0));
        if (focused)
            canvas_outline(ui->canvas, rect_inset(rect, -4, -4), CONTROL_RADIUS + 4, 2, THEME_TEXT);
        style.colour = THEME_NIGHT;
        style.weight = WEIGHT_BOLD;
    } else {
        Colour ground = look == BUTTON_OFF   ? colour_fade(THEME_RAISED, 0.45)
                        : hovered || focused ? THEME_HOVER
                                             : THEME_RAISED;
        draw_control_ground(
            ui, rect, look == BUTTON_LIT ? colour_mix(ground, THEME_ACCENT, 0.2) : ground, focused);
    }
    text_draw_in(ui->canvas, label, rect_inset(rect, 3, 0), style);
    return look != BUTTON_OFF && (ui_clicks(ui, rect) || (focused && confirmed(ui)));
}

bool ui_toggle(Ui *ui, Rect rect, bool *value)
{
    bool focused = ui_form_place(ui, rect);
    bool changed = ui_clicks(ui, rect) || (focused && (confirmed(ui) || ui_sideways_steps(ui)));
    *value ^= changed;

    const double width = 46, height = 26;
    Rect pill = {rect.x + rect.w - width - 4, rect_centre(rect).y - height / 2, width, height};
    Point knob = {*value ? pill.x + width - height / 2 : pill.x + height / 2, rect_centre(pill).y};
    canvas_rounded(ui->canvas, pill, height / 2, *value ? THEME_ACCENT : THEME_BORDER);
    canvas_circle(ui->canvas, knob, height / 2 - 4, *value ? THEME_NIGHT : THEME_MUTED);
    if (focused)
        canvas_outline(ui->canvas, rect_inset(pill, -4, -4), height / 2 + 4, 2, THEME_ACCENT);
    TextStyle style = label_style(*value ? THEME_TEXT : THEME_MUTED);
    style.align = ALIGN_RIGHT;
    if (rect.w > 2 * width)
        text_draw(ui->canvas, *value ? "On" : "Off", (Point){pill.x - 14, knob.y}, style);
    return changed;
}

static bool slide(Ui *ui, const void *id, Rect rect, double *value, SliderRange range, bool focused)
{
    const double knob_radius = 9, rail_height = 6;
    Rect rail = rect_around(rect_centre(rect), rect.w - 2 * knob_radius - 8, rail_height);
    double before = *value;
    int steps = focused ? ui_sideways_steps(ui) : 0;
    if (ui_dragging(ui, id, rect))
        *value = slider_range_snap(range,
                                   lerp(range.least, range.most, (ui->mouse.x - rail.x) / rail.w));
    else if (steps)
        *value = slider_range_snap(range, *value + steps * range.step);

    double span = range.most - range.least;
    Point knob = {rail.x + rail.w * clamp_unit((*value - range.least) / span), rect_centre(rail).y};
    double zero_x = rail.x + rail.w * clamp_unit(-range.least / span);
    Rect filled = {fmin(zero_x, knob.x), rail.y, fabs(knob.x - zero_x), rail.h};
    canvas_rounded(ui->canvas, rail, rail_height / 2, THEME_BORDER);
    canvas_rounded(ui->canvas, filled, fmin(filled.w, rail_height) / 2, THEME_ACCENT);
    if (focused)
        canvas_ring(ui->canvas, knob, knob_radius + 4, 2, THEME_ACCENT);
    canvas_circle(ui->canvas, knob, knob_radius + ui_hovered(ui, rect), THEME_TEXT);
    return *value != before;
}

bool ui_slider(Ui *ui, Rect rect, double *value, SliderRange range)
{
    return slide(ui, value, rect, value, range, ui_form_place(ui, rect));
}

bool ui_number_slider(Ui *ui, const void *id, Rect rect, double *value, SliderRange range)
{
    Rect field = rect_cut_right(&rect, 78);
    rect_cut_right(&rect, 6);
    if (ui->form && ui_pressed_in(ui, rect))
        ui->form->focus = ui->form_position;
    bool slid = slide(ui, id, rect, value, range, false);
    return ui_number_field(ui, id, field, value, range) || slid;
}

static bool names_fit(Ui *ui, double width, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (text_width(ui->canvas, names[i], label_style(THEME_TEXT)) + 16 > width / count)
            return false;
    return true;
}

static void choose_among_segments(Ui *ui, Rect rect, int *chosen, const char *const *names,
                                  int count)
{
    double width = rect.w / count;
    for (int i = 0; i < count; i++) {
        Rect segment = rect_cut_left(&rect, width);
        if (ui_clicks(ui, segment))
            *chosen = i;
        if (i == *chosen || ui_hovered(ui, segment))
            canvas_rounded(ui->canvas, segment, CONTROL_RADIUS - 3,
                           i == *chosen ? THEME_ACCENT : THEME_HOVER);
        text_draw_in(ui->canvas, names[i], segment,
                     label_style(i == *chosen ? THEME_NIGHT : THEME_MUTED));
    }
}

static void draw_chevron(Ui *ui, Point at, double direction, bool lit)
{
    Point points[] = {{at.x - 3 * direction, at.y - 6},
                      {at.x + 3 * direction, at.y},
                      {at.x - 3 * direction, at.y + 6}};
    canvas_polyline(ui->canvas, points, G_N_ELEMENTS(points), 2, lit ? THEME_ACCENT : THEME_MUTED);
}

// Returns the steps clicked for.
static int choose_by_arrows(Ui *ui, Rect rect, const char *name)
{
    Rect back = rect_cut_left(&rect, 28), on = rect;
    draw_chevron(ui, rect_centre(back), -1, ui_hovered(ui, back));
    draw_chevron(ui, rect_centre(rect_cut_right(&rect, 28)), 1, ui_hovered(ui, on));
    text_draw_in(ui->canvas, name, rect, label_style(THEME_TEXT));
    return ui_clicks(ui, back) ? -1 : ui_clicks(ui, on) > 0;
}

static int wrap(int index, int count)
{
    return (index % count + count) % count;
}

bool ui_choice(Ui *ui, Rect rect, int *chosen, const char *const *names, int count)
{
    bool focused = ui_form_place(ui, rect);
    int before = *chosen;
    int steps = focused ? ui_sideways_steps(ui) + confirmed(ui) : 0;
    draw_control_ground(ui, rect, THEME_RAISED, focused);
    Rect inside = rect_inset(rect, 4, 4);
    if (names_fit(ui, inside.w, names, count))
        choose_among_segments(ui, inside, chosen, names, count);
    else
        steps += choose_by_arrows(ui, inside, names[*chosen]);
    *chosen = wrap(*chosen + steps, count);
    return *chosen != before;
}

bool ui_tabs(Ui *ui, Rect rect, int *chosen, const char *const *names, int count)
{
    const double padding = 16, underline = 3;
    int before = *chosen;
    *chosen = wrap(*chosen + ui_key(ui, SDLK_TAB) - ui_key_with(ui, SDLK_TAB, KMOD_SHIFT), count);
    canvas_rect(ui->canvas, (Rect){rect.x, rect.y + rect.h - 1, rect.w, 1}, THEME_BORDER);
    TextStyle style = label_style(THEME_TEXT);
    style.size = TYPE_BODY;
    for (int i = 0; i < count; i++) {
        Rect tab = rect_cut_left(&rect, text_width(ui->canvas, names[i], style) + 2 * padding);
        if (ui_clicks(ui, tab))
            *chosen = i;
        style.colour = i == *chosen || ui_hovered(ui, tab) ? THEME_TEXT : THEME_MUTED;
        text_draw_in(ui->canvas, names[i], tab, style);
        if (i == *chosen)
            canvas_rounded(ui->canvas, rect_cut_bottom(&tab, underline), underline / 2,
                           THEME_ACCENT);
    }
    return *chosen != before;
}

bool ui_page_heading(Ui *ui, Rect *area, const char *title, int *chosen, const char *const *names,
                     int count)
{
    ui_title(ui, rect_cut_top(area, 52), title);
    bool changed = ui_tabs(ui, rect_cut_top(area, 44), chosen, names, count);
    rect_cut_top(area, 16);
    return changed;
}
