#include "screens/editor/watch/debug_overlay.h"

#define LINE_HEIGHT 17.0
#define COLUMN_WIDTH 150.0
#define ROWS 3

void debug_overlay_draw(DebugOverlay *overlay, const Session *session, Rect field)
{
    if (!overlay->open)
        return;
    Ui *ui = session->context->ui;
    Canvas *canvas = ui_canvas(ui);
    frame_rate_count(&overlay->rate, ui_now_ms(ui));
    ui_redraw_in(ui, 0);
    const struct {
        const char *name;
        double value;
        int decimals;
    } lines[] = {
        {"Buckets opened", (double)session->frame.buckets_opened, 0},
        {"Notes examined", (double)session->frame.examined, 0},
        {"Notes drawn", (double)session->frame.notes.count, 0},
        {"Sprites in use", (double)playfield_sprite_count(session->playfield), 0},
        {"Frame, ms", overlay->rate.mean_ms, 1},
        {"Longest, ms", overlay->rate.worst_ms, 1},
    };
    // Past the line, where it hides the least of play.
    Rect box = rect_around((Point){rect_centre(field).x, field.y + field.h - 2 * LINE_HEIGHT},
                           fmin(2 * COLUMN_WIDTH, field.w), LINE_HEIGHT * ROWS);
    canvas_rounded(canvas, rect_inset(box, 0, -4), 8, colour_fade(THEME_NIGHT, 0.9));
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        Rect row = {box.x + (i < ROWS ? 0 : box.w / 2), box.y + LINE_HEIGHT * (double)(i % ROWS),
                    box.w / 2, LINE_HEIGHT};
        row = rect_inset(row, 8, 0);
        ShortText value;
        g_snprintf(value.text, sizeof value.text, "%.*f", lines[i].decimals, lines[i].value);
        text_draw_in(canvas, lines[i].name, row, (TextStyle){.size = 12, .colour = THEME_MUTED});
        text_draw_in(canvas, value.text, row,
                     (TextStyle){12, THEME_GOOD, .align = ALIGN_RIGHT, .tabular = true});
    }
}
