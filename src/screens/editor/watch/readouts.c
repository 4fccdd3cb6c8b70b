#include "screens/editor/watch/readouts.h"

#include "screens/shared/song_actions.h"

#define PAUSE_BUTTON_WIDTH 40.0
#define TIME_WIDTH 124.0
#define SPEED_WIDTH 152.0
#define STEP_BUTTON_WIDTH 32.0

static void pause_button(Ui *ui, Transport *transport, Rect rect)
{
    Canvas *canvas = ui_canvas(ui);
    Point at = rect_centre(rect);
    canvas_circle(canvas, at, 19, ui_hovered(ui, rect) ? THEME_TEXT : THEME_ACCENT);
    if (transport->paused) {
        canvas_triangle(canvas, (Point){at.x - 5, at.y - 8}, (Point){at.x + 9, at.y},
                        (Point){at.x - 5, at.y + 8}, THEME_NIGHT);
    } else {
        canvas_rounded(canvas, (Rect){at.x - 6, at.y - 7, 4, 14}, 1, THEME_NIGHT);
        canvas_rounded(canvas, (Rect){at.x + 2, at.y - 7, 4, 14}, 1, THEME_NIGHT);
    }
    if (ui_clicks(ui, rect))
        transport_toggle_pause(transport);
}

static void draw_label(Canvas *canvas, const char *text, Rect rect, Colour colour, Align align)
{
    text_draw_in(canvas, text, rect,
                 (TextStyle){11, colour, WEIGHT_BOLD, .align = align, .tracking = 0.1});
}

static void draw_mode(const Session *session, Rect rect)
{
    const Transport *transport = &session->transport;
    Canvas *canvas = session->context->canvas;
    ShortText slow;
    g_snprintf(slow.text, sizeof slow.text, "SLOWED %g×", session->slow_motion);
    if (transport_is_live(transport))
        draw_label(canvas, "YOUR TURN", rect, THEME_ROSE, ALIGN_LEFT);
    else if (session->slow_motion != 1)
        draw_label(canvas, slow.text, rect, THEME_WARNING, ALIGN_LEFT);
    else
        draw_label(canvas, transport->is_replay ? "REPLAY" : "AUTOPLAY", rect, THEME_MUTED,
                   ALIGN_LEFT);
}

bool readouts_time_frame(Session *session, Rect *bar)
{
    Ui *ui = session->context->ui;
    Canvas *canvas = ui_canvas(ui);
    const Tempo *tempo = &session->chart->tempo;
    double ms = session->transport.ms;
    pause_button(ui, &session->transport, rect_cut_left(bar, PAUSE_BUTTON_WIDTH));
    rect_cut_left(bar, THEME_GAP);

    Rect area = rect_cut_left(bar, TIME_WIDTH);
    bool clicked = ui_clicks(ui, area);
    Colour ink = ui_hovered(ui, area) ? THEME_ACCENT : THEME_TEXT;
    draw_mode(session, rect_cut_top(&area, 14));
    text_draw_in(canvas, text_clock_exact(ms).text, rect_cut_top(&area, 24),
                 (TextStyle){20, ink, WEIGHT_BOLD, .tabular = true});
    ShortText beat;
    g_snprintf(beat.text, sizeof beat.text, "beat %.2f",
               round(100 * tempo_beat_at(tempo, ms)) / 100 + 0.0);
    if (tempo->points.count > 0)
        text_draw_in(canvas, beat.text, area,
                     (TextStyle){TYPE_CAPTION, THEME_MUTED, .tabular = true});
    return clicked;
}

static bool step_button(Ui *ui, Rect rect, SongAction action)
{
    ui_action_tip(ui, rect, SONG[action]);
    return ui_button(ui, rect, ui_action_keys(ui, SONG[action]).text, BUTTON_PLAIN);
}

void readouts_speed_frame(Session *session, Rect *bar)
{
    Ui *ui = session->context->ui;
    Canvas *canvas = ui_canvas(ui);
    Rect area = rect_cut_right(bar, SPEED_WIDTH);
    rect_cut_right(bar, 2 * THEME_GAP);
    draw_label(canvas, "SPEED", rect_cut_top(&area, 14), THEME_MUTED, ALIGN_CENTRE);
    Rect row = rect_cut_top(&area, 24);
    bool slower = step_button(ui, rect_cut_left(&row, STEP_BUTTON_WIDTH), SONG_SLOWER);
    bool faster = step_button(ui, rect_cut_right(&row, STEP_BUTTON_WIDTH), SONG_FASTER);
    session_step_speed(session, faster - slower);

    ShortText text =
        speed_text(session_speed(session), session->context->settings->appearance.speed_unit);
    TextStyle style = {TYPE_BODY, THEME_TEXT, WEIGHT_BOLD, .align = ALIGN_CENTRE, .tabular = true};
    if (text_width(canvas, text.text, style) > row.w) // Another game's unit comes with its name.
        style.size = TYPE_CAPTION;
    text_draw_in(canvas, text.text, row, style);
    g_snprintf(text.text, sizeof text.text, "%.0f ms to the line",
               TAPE_PER_TRACK / session_speed(session));
    text_draw_in(canvas, text.text, area,
                 (TextStyle){TYPE_CAPTION, THEME_MUTED, .align = ALIGN_CENTRE});
}
