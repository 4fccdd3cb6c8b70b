// sheet.c: the help, which lists the tables of actions and does the one that is picked.
#include "draw/widgets/state.h"

#define LINE_HEIGHT 31.0
#define KEYS_WIDTH 190.0
#define LABEL_WIDTH 190.0
#define MOST_PAGES 8

static void draw_line(Ui *ui, Rect row, UiAction action)
{
    row = rect_inset(row, 8, 0);
    Point at = {row.x, rect_centre(row).y};
    ShortText keys = ui_action_keys(ui, action);
    if (keys.text[0])
        at.x += ui_keycap(ui, at, keys.text) + 6;
    if (action.also.code)
        ui_keycap(ui, at, shortcut_name(action.also).text);
    rect_cut_left(&row, KEYS_WIDTH);
    text_draw_in(ui->canvas, action.label, action.help ? rect_cut_left(&row, LABEL_WIDTH) : row,
                 (TextStyle){.size = TYPE_SMALL, .colour = THEME_TEXT});
    if (action.help)
        text_draw_in(ui->canvas, action.help, row,
                     (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
}

void ui_action_sheet(Ui *ui, ActionSheet *sheet, const ActionTable *const *tables, int count)
{
    if (!sheet->open)
        return;
    Rect area = ui_modal_panel(ui, "Keys", 1000, 900);
    Rect corner = {area.x + area.w - 130, area.y - 52, 130, CONTROL_HEIGHT};
    const char *titles[MOST_PAGES];
    count = MIN(count, MOST_PAGES);
    for (int i = 0; i < count; i++)
        titles[i] = tables[i]->title;
    if (ui_tabs(ui, rect_cut_top(&area, 40), &sheet->page, titles, count))
        sheet->list = (List){0};
    rect_cut_top(&area, 8);

    const ActionTable *table = tables[sheet->page];
    List *list = &sheet->list;
    bool picked = ui_key(ui, SDLK_RETURN);
    ui_list_keys(ui, list, table->count);
    ui_list_begin(ui, list, area, table->count, LINE_HEIGHT);
    for (size_t row = list->first; row < list->end; row++) {
        picked |= ui_list_row(ui, list, row) > 0;
        draw_line(ui, ui_list_row_rect(list, row), table->rows[row]);
    }
    ui_list_end(ui);
    picked &= action_can_be_chosen(table->rows[list->selected]);
    if (picked)
        action_choose(ui, table->rows[list->selected]);
    if (ui_button(ui, corner, "Close (Esc)", BUTTON_PLAIN) || picked || ui_key(ui, SDLK_ESCAPE) ||
        ui_key(ui, SDLK_h))
        *sheet = (ActionSheet){0};
    ui_modal_end(ui);
}
