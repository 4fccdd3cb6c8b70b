#include "screens/editor/file_panel.h"

#include "screens/editor/actions.h"

void file_panel_frame(Filing *filing, Desk *desk, Rect area)
{
    Canvas *canvas = ui_canvas(desk->ui);
    const Document *document = &desk->document;
    const History *history = &document->history;
    bool edited = document->edited;
    Rect row = rect_cut_top(&area, ROW_HEIGHT - 6);
    TextStyle state = {TYPE_CAPTION, THEME_WARNING, .align = ALIGN_RIGHT};
    rect_cut_right(&row, text_draw_in(canvas, edited ? "unsaved" : "", row, state) + ROW_GAP);
    text_draw_in(canvas, filing_name(document->path), row,
                 (TextStyle){TYPE_SMALL, THEME_TEXT, .weight = WEIGHT_BOLD});

    row = rect_cut_bottom(&area, ROW_HEIGHT);
    Ui *ui = desk->ui;
    if (ui_action_button(ui, rows_cut_part(&row, 3), action_if(EDIT[EDIT_UNDO], history->done > 0)))
        filing_undo(desk, false);
    if (ui_action_button(ui, rows_cut_part(&row, 2),
                         action_if(EDIT[EDIT_REDO], history->done < history->steps.count)))
        filing_undo(desk, true);
    UiAction save = action_as(EDIT[EDIT_SAVE], document->is_native ? "Save" : "Save copy");
    if (ui_action_button(ui, row,
                         action_lit(action_if(save, edited || !document->is_native), edited)))
        filing_save(filing, desk);
}

void file_panel_draw_trouble(const Desk *desk, Rect field)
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
