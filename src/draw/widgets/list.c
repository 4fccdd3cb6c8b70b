// list.c: a list that costs the same to draw however long it is.
#include "draw/widgets/state.h"

#define SCROLL_BAR_WIDTH 14.0

static size_t moved_by(const List *list, size_t count, double rows)
{
    return (size_t)CLAMP((double)list->selected + rows, 0, (double)count - 1);
}

bool ui_list_keys(Ui *ui, List *list, size_t count)
{
    if (count == 0)
        return false;
    double page = fmax(1, (double)(list->end - list->first) - 2);
    const struct {
        SDL_Keycode key;
        double rows;
    } moves[] = {{SDLK_UP, -1},         {SDLK_DOWN, 1},         {SDLK_PAGEUP, -page},
                 {SDLK_PAGEDOWN, page}, {SDLK_HOME, -INFINITY}, {SDLK_END, INFINITY}};
    size_t before = list->selected;
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
        if (ui_key_repeating(ui, moves[i].key, KMOD_NONE)) {
            list->selected = moved_by(list, count, moves[i].rows);
            list->followed = 0;
        }
    return list->selected != before;
}

// Keeps a row or two in sight on either side of the selection.
static void follow_selection(List *list)
{
    if (list->followed == list->selected + 1)
        return;
    list->followed = list->selected + 1;
    double margin = fmax(0, fmin(1.5 * list->row_height, (list->rect.h - list->row_height) / 2));
    double top = (double)list->selected * list->row_height;
    list->target = fmax(list->target, top + list->row_height + margin - list->rect.h);
    list->target = fmin(list->target, top - margin);
}

static void glide(Ui *ui, List *list)
{
    const double glide_ms = 45;
    double distance = CLAMP(list->scroll - list->target, -list->rect.h, list->rect.h) *
                      exp(-ui->elapsed_ms / glide_ms);
    if (fabs(distance) < 0.5)
        distance = 0;
    else
        ui_redraw_in(ui, UI_ANIMATION_MS);
    list->scroll = list->target + distance;
}

static void scroll_bar(Ui *ui, List *list, Rect bar, double most_scroll)
{
    double height = fmax(36, bar.h * bar.h / (bar.h + most_scroll)), travel = bar.h - height;
    double top = bar.y + travel * clamp_unit(list->scroll / most_scroll);
    if (ui_pressed_in(ui, bar))
        ui->grab_y =
            ui->mouse.y >= top && ui->mouse.y < top + height ? ui->mouse.y - top : height / 2;
    bool dragged = ui_dragging(ui, list, bar);
    if (dragged) {
        double fraction = clamp_unit((ui->mouse.y - ui->grab_y - bar.y) / travel);
        list->scroll = list->target = most_scroll * fraction;
        top = bar.y + travel * fraction;
    }
    canvas_rounded(ui->canvas, (Rect){bar.x + bar.w - 7, top, 6, height}, 3,
                   dragged || ui_hovered(ui, bar) ? THEME_MUTED : THEME_BORDER);
}

void ui_list_begin(Ui *ui, List *list, Rect rect, size_t count, double row_height)
{
    const double wheel_step = 110;
    bool is_new = list->row_height == 0;
    list->rect = rect;
    list->row_height = row_height;
    list->selected = count ? MIN(list->selected, count - 1) : 0;
    follow_selection(list);

    double most_scroll = fmax(0, (double)count * row_height - rect.h);
    list->target -= ui_wheel(ui, rect) * wheel_step;
    list->target = CLAMP(list->target, 0, most_scroll);
    list->scroll = is_new ? list->target : CLAMP(list->scroll, 0, most_scroll);
    glide(ui, list);
    if (most_scroll > 0)
        scroll_bar(ui, list, rect_cut_right(&list->rect, SCROLL_BAR_WIDTH), most_scroll);

    list->first = MIN(count, (size_t)(list->scroll / row_height));
    list->end = MIN(count, (size_t)ceil((list->scroll + rect.h) / row_height));
    ui->mouse_area = list->rect;
    canvas_push_clip(ui->canvas, list->rect);
}

Rect ui_list_row_rect(const List *list, size_t row)
{
    double top = list->rect.y + (double)row * list->row_height - list->scroll;
    return (Rect){list->rect.x, top, list->rect.w, list->row_height};
}

int ui_list_row(Ui *ui, List *list, size_t row)
{
    Rect rect = ui_list_row_rect(list, row);
    int clicks = ui_clicks(ui, rect);
    if (clicks) {
        // Scrolling now would put another row under the second half of a double click.
        list->selected = row;
        list->followed = row + 1;
    }
    bool selected = row == list->selected;
    if (selected || ui_hovered(ui, rect))
        draw_control_ground(ui, rect_inset(rect, 0, 2), selected ? THEME_HOVER : THEME_RAISED,
                            selected);
    return clicks;
}

void ui_list_end(Ui *ui)
{
    canvas_pop_clip(ui->canvas);
    ui->mouse_area = canvas_bounds(ui->canvas);
}
