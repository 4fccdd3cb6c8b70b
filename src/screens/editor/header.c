#include "screens/editor/header.h"

#include "screens/editor/actions.h"

#define TAB_WIDTH 82.0
#define BUTTON_WIDTH 78.0

static void page_tabs(Pages *pages, Ui *ui, Rect *area)
{
    for (int page = 0; page < PAGE_COUNT; page++) {
        UiAction turn = EDIT[EDIT_FIRST_PAGE + page];
        Rect tab = rect_cut_left(area, TAB_WIDTH);
        if (ui_clicks(ui, tab))
            pages->shown = (Page)page;
        bool shown = page == (int)pages->shown;
        ui_action_tip(ui, tab, turn);
        text_draw_in(ui_canvas(ui), turn.label, tab,
                     (TextStyle){TYPE_BODY, shown || ui_hovered(ui, tab) ? THEME_TEXT : THEME_MUTED,
                                 WEIGHT_MEDIUM, .align = ALIGN_CENTRE});
        if (shown)
            canvas_rounded(ui_canvas(ui), rect_cut_bottom(&tab, 3), 1.5, THEME_ACCENT);
    }
}

static bool button_at_right(Ui *ui, Rect *row, UiAction action)
{
    Rect rect = rect_cut_right(row, BUTTON_WIDTH);
    rect_cut_right(row, ROW_GAP);
    return ui_action_button(ui, rect, action);
}

bool header_frame(Pages *pages, Filing *filing, Desk *desk, Rect area)
{
    Ui *ui = desk->ui;
    Canvas *canvas = ui_canvas(ui);
    const Document *document = &desk->document;
    const History *history = &document->history;
    canvas_rect(canvas, area, THEME_NIGHT);
    canvas_rect(canvas, (Rect){area.x, area.y + area.h - 1, area.w, 1}, THEME_BORDER);
    area = rect_inset(area, PANEL_PADDING, 0);
    page_tabs(pages, ui, &area);

    Rect row = rect_around(rect_centre(area), area.w, ROW_HEIGHT);
    bool exports = button_at_right(ui, &row, EDIT[EDIT_EXPORT]);
    UiAction save = action_as(EDIT[EDIT_SAVE], document->is_native ? "Save" : "Save copy");
    save = action_if(save, document->edited || !document->is_native);
    if (button_at_right(ui, &row, action_lit(save, document->edited)))
        filing_save(filing, desk);
    if (button_at_right(ui, &row, action_if(EDIT[EDIT_REDO], history->done < history->steps.count)))
        filing_undo(desk, true);
    if (button_at_right(ui, &row, action_if(EDIT[EDIT_UNDO], history->done > 0)))
        filing_undo(desk, false);

    row = rect_inset(row, THEME_GAP, 0);
    TextStyle style = {TYPE_CAPTION, THEME_WARNING, .align = ALIGN_RIGHT};
    if (document->edited)
        rect_cut_right(&row, text_draw_in(canvas, "unsaved", row, style) + ROW_GAP);
    style.colour = THEME_MUTED;
    text_draw_in(canvas, filing_name(document->path), row, style);
    return exports;
}

void header_draw_trouble(const Desk *desk, Rect field)
{
    const Document *document = &desk->document;
    if (document->trouble == TROUBLE_NONE)
        return;
    Canvas *canvas = ui_canvas(desk->ui);
    bool broken = document->trouble == TROUBLE_BROKEN;
    Colour colour = broken ? THEME_DANGER : THEME_WARNING;
    const char *message = "The file was changed where you have unsaved edits, which are still "
                          "shown. Ctrl+S lets you choose.";
    if (broken) {
        message = document->problem.message;
        if (g_str_has_prefix(message, document->path))
            message += filing_name(document->path) - document->path;
    }
    TextStyle style = {.size = TYPE_SMALL, .colour = THEME_TEXT};
    double width = fmin(field.w - 20, 760);
    double height = fmin(text_wrapped_height(canvas, message, width - 28, style), 200) + 46;
    Rect box = {field.x + (field.w - width) / 2, field.y + 10, width, height};
    canvas_rounded(canvas, box, 8, colour_mix(THEME_NIGHT, colour, 0.16));
    canvas_outline(canvas, box, 8, 1.5, colour);
    box = rect_inset(box, 14, 10);
    text_draw_in(canvas, broken ? "Showing the last good chart" : "Two versions",
                 rect_cut_top(&box, 24), (TextStyle){TYPE_SMALL, colour, .weight = WEIGHT_BOLD});
    text_draw_wrapped(canvas, message, box, style);
}
