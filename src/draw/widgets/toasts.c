// toasts.c: messages that come and go by themselves, at the right, clear of the lanes.
#include <string.h>

#include "draw/widgets/state.h"

#define TOAST_FADE_MS 200.0

static void remove_toast(Ui *ui, size_t index)
{
    Toast *toast = &ui->toasts.items[index];
    g_free(toast->text);
    memmove(toast, toast + 1, (--ui->toasts.count - index) * sizeof *toast);
}

void ui_withdraw_toast(Ui *ui, const char *text)
{
    for (size_t i = ui->toasts.count; i-- > 0;)
        if (strcmp(ui->toasts.items[i].text, text) == 0)
            remove_toast(ui, i);
}

void ui_toast(Ui *ui, ToastKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    char *text = g_utf8_make_valid(raw, -1);

    ui_withdraw_toast(ui, text);
    for (size_t i = ui->toasts.count; i-- > 0;)
        if (kind == TOAST_INFO && ui->toasts.items[i].kind == TOAST_INFO)
            remove_toast(ui, i);
    if (ui->toasts.count == MOST_TOASTS)
        remove_toast(ui, 0);
    ARRAY_PUSH(&ui->toasts, (Toast){.kind = kind, .text = text, .until_ms = NAN});
    ui_redraw_in(ui, 0);
}

bool toasts_dismiss_at(Ui *ui, Point point)
{
    for (size_t i = 0; i < ui->toasts.count; i++)
        if (rect_contains(ui->toasts.items[i].rect, point)) {
            remove_toast(ui, i);
            return true;
        }
    return false;
}

static double reading_time_ms(const Toast *toast)
{
    const double ms_per_character = 40;
    return (toast->kind == TOAST_INFO ? 1500 : 5000) +
           ms_per_character * (double)g_utf8_strlen(toast->text, -1);
}

// Takes its room off the top of the area, if there is enough.
static bool draw_toast(Ui *ui, Toast *toast, Rect *area)
{
    const double narrowest_text = 66;
    bool is_slim = area->w < 160; // As beside a wide track.
    double padding = is_slim ? 7 : 14, dot_width = is_slim ? 0 : 20;
    double widest_text = fmin(340, area->w - dot_width - 2 * padding);
    double highest_text = fmin(area->h - 2 * padding, widest_text < 240 ? 340 : 170);
    if (widest_text < narrowest_text || highest_text < TYPE_SMALL * TEXT_LINE_HEIGHT)
        return false;
    if (isnan(toast->until_ms))
        toast->until_ms = ui->now_ms + reading_time_ms(toast);
    Point top_right = {area->x + area->w, area->y};
    const Colour colours[] = {THEME_ACCENT, THEME_WARNING, THEME_DANGER};
    double opacity = (toast->until_ms - ui->now_ms) / TOAST_FADE_MS;
    TextStyle style = {.size = is_slim ? TYPE_CAPTION : TYPE_SMALL,
                       .colour = colour_fade(THEME_TEXT, opacity)};
    double width = fmin(widest_text, text_width(ui->canvas, toast->text, style) + 1);
    double height = fmin(highest_text, text_wrapped_height(ui->canvas, toast->text, width, style));
    Rect text = {top_right.x - padding - width, top_right.y + padding, width, height + 1};
    Point dot = {text.x - dot_width + 5, text.y + style.size * TEXT_LINE_HEIGHT / 2};

    toast->rect = (Rect){text.x - dot_width - padding, top_right.y, width + dot_width + 2 * padding,
                         height + 2 * padding};
    canvas_rounded(ui->canvas, toast->rect, THEME_RADIUS, colour_fade(THEME_RAISED, opacity));
    canvas_outline(ui->canvas, toast->rect, THEME_RADIUS, 1,
                   colour_fade(colours[toast->kind], 0.6 * clamp_unit(opacity)));
    if (!is_slim)
        canvas_circle(ui->canvas, dot, 4, colour_fade(colours[toast->kind], opacity));
    text_draw_wrapped(ui->canvas, toast->text, text, style);
    rect_cut_top(area, toast->rect.h + THEME_GAP);
    return true;
}

void ui_place_toasts(Ui *ui, Rect area)
{
    ui->toasts_placed = true;
    ui->toast_area = area;
}

void toasts_draw(Ui *ui)
{
    for (size_t i = ui->toasts.count; i-- > 0;)
        if (ui->now_ms >= ui->toasts.items[i].until_ms)
            remove_toast(ui, i);
    Rect area = rect_inset(canvas_bounds(ui->canvas), THEME_MARGIN, 124);
    if (ui->toasts_placed)
        area = ui->toast_area;
    ui->toasts_placed = false;
    ARRAY_EACH (toast, &ui->toasts) {
        if (draw_toast(ui, toast, &area))
            ui_redraw_in(ui, fmax(UI_ANIMATION_MS, toast->until_ms - TOAST_FADE_MS - ui->now_ms));
        else
            *toast = (Toast){toast->kind, toast->text, .until_ms = NAN};
    }
}

void toasts_free(Ui *ui)
{
    while (ui->toasts.count > 0)
        remove_toast(ui, 0);
    ARRAY_FREE(&ui->toasts);
}
