#include "screens/editor/motion/inspector.h"

#include <stdarg.h>

#include "author/sight.h"
#include "screens/editor/motion/plot.h"

#define LINE_DELAY_MS 300.0
#define FACT_HEIGHT 19.0
#define FACT_NAME_WIDTH 70.0
#define AFTER_HIT_MS 300.0
#define SAMPLES 256
#define SPEED_PROBE_MS 0.01

static void draw_fact(Canvas *canvas, Rect *area, const char *name, const char *format, ...)
    PRINTF_LIKE(4);

static void draw_fact(Canvas *canvas, Rect *area, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *value = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Rect row = rect_cut_top(area, FACT_HEIGHT);
    text_draw_in(canvas, name, rect_cut_left(&row, FACT_NAME_WIDTH),
                 (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
    text_draw_in(canvas, value, row, (TextStyle){TYPE_CAPTION, THEME_TEXT, .tabular = true});
}

// As a chart would write it, if it is a simple fraction.
static ShortText beat_text(const Tempo *tempo, double ms)
{
    ShortText text = {"no tempo"};
    if (tempo->points.count == 0)
        return text;
    double beat = tempo_beat_at(tempo, ms), whole = floor(beat + 1e-6);
    for (int parts = 1; parts <= 64; parts++) {
        double part = round((beat - whole) * parts);
        if (fabs(whole + part / parts - beat) > 1e-5 || part >= parts)
            continue;
        if (parts == 1)
            g_snprintf(text.text, sizeof text.text, "%.0f", whole + 0.0);
        else
            g_snprintf(text.text, sizeof text.text, "%.0f + %.0f/%d", whole, part, parts);
        return text;
    }
    g_snprintf(text.text, sizeof text.text, "%.3f", beat);
    return text;
}

static double position_at(const Desk *desk, End end, double ms)
{
    return motion_position(&desk->session->motion, (uint32_t)desk->focus, end, ms,
                           desk_scale(desk));
}

// Only the axes on which it is away from its place.
static void draw_shifts(Canvas *canvas, Rect *area, const Pose *pose)
{
    g_autoptr(GString) shifts = g_string_new("");
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (pose->axis[axis] != 0)
            g_string_append_printf(shifts, axis >= AXIS_PITCH ? "%s%s %.0f°" : "%s%s %.2f",
                                   shifts->len > 0 ? ", " : "", AXIS_NAMES[axis], pose->axis[axis]);
    draw_fact(canvas, area, "Shift", "%s", shifts->len > 0 ? shifts->str : "none");
}

static void draw_scroll(const Chart *chart, const Note *note, Canvas *canvas, Rect *area)
{
    if (note->scroll_index == PLAIN_TIME)
        draw_fact(canvas, area, "Scroll", "plain time");
    else if (chart->scrolls.items[note->scroll_index].name)
        draw_fact(canvas, area, "Scroll", "%s", chart->scrolls.items[note->scroll_index].name);
    else
        draw_fact(canvas, area, "Scroll", "scrolls[%d]", note->scroll_index);
}

static void draw_present(const Desk *desk, Canvas *canvas, Rect *area)
{
    const Session *session = desk->session;
    FrameTime time = session->frame.time;
    FrameNote now;
    bool visible = frame_note_at(&now, transport_run(&session->transport), &session->motion,
                                 (uint32_t)desk->focus, time);
    draw_fact(canvas, area, "State", "%s%s", NOTE_STATE_NAMES[now.state],
              visible || now.state == STATE_GONE ? "" : ", off screen");
    if (now.has_tail)
        draw_fact(canvas, area, "Position", "%.3f, tail %.3f", now.pos, now.tail_pos);
    else
        draw_fact(canvas, area, "Position", "%.3f", now.pos);
    double tracks_per_second = (position_at(desk, END_HEAD, time.ms) -
                                position_at(desk, END_HEAD, time.ms + SPEED_PROBE_MS)) *
                               1000 / SPEED_PROBE_MS;
    draw_fact(canvas, area, "Speed", "%.2f×, %.2f tracks/s",
              tracks_per_second / desk_scale(desk) + 0.0, tracks_per_second + 0.0);
    if (now.displaced)
        draw_shifts(canvas, area, &now.pose);
}

static void draw_facts(const Desk *desk, const Note *note, Rect *area)
{
    Canvas *canvas = ui_canvas(desk->ui);
    const Chart *chart = desk->session->chart;
    const NoteEnd *head = &note->head;
    // The grid counts lanes from 1 and the file from 0; an ordinal is clear beside either.
    static const char *const ENDINGS[] = {"st", "nd", "rd", "th"};
    draw_fact(canvas, area, "Note", "notes[%d], %s, %d%s lane", desk->focus,
              NOTE_KIND_NAMES[note->kind], note->lane + 1, ENDINGS[MIN(note->lane, 3)]);
    draw_fact(canvas, area, "Beat", "%s%s%s", beat_text(&chart->tempo, head->ms).text,
              note->has_tail ? " to " : "",
              note->has_tail ? beat_text(&chart->tempo, note->tail.ms).text : "");
    draw_fact(canvas, area, "Time", "%s%s%s", text_clock_exact(head->ms).text,
              note->has_tail ? " to " : "",
              note->has_tail ? text_clock_exact(note->tail.ms).text : "");
    draw_present(desk, canvas, area);
    bool absolute = head->template_index != NO_TEMPLATE &&
                    chart->templates.items[head->template_index].absolute;
    draw_fact(canvas, area, "Template", "%s%s", desk_template_name(desk, head->template_index).text,
              absolute ? ", absolute" : "");
    bool synced = head->offset_kind == OFFSET_SYNC;
    draw_fact(canvas, area, "Offset", "%.6g ms%s%s",
              desk->session->motion.ends[desk->focus][END_HEAD].offset + 0.0,
              synced ? ", sync " : "", synced ? text_clock_exact(head->anchor_ms).text : "");
    if (chart->scrolls.count > 0)
        draw_scroll(chart, note, canvas, area);
}

// x is seconds from the hit.
static Point sample(const Desk *desk, const Plot *plot, const Note *note, End end, int index)
{
    double x = lerp(plot->x.low, plot->x.high, (double)index / SAMPLES);
    return (Point){x, position_at(desk, end, note->head.ms + 1000 * x)};
}

static void draw_path(const Desk *desk, const Plot *plot, const Note *note, End end, Colour colour)
{
    Trace trace = {.canvas = ui_canvas(desk->ui), .plot = plot, .colour = colour};
    for (int i = 0; i <= SAMPLES; i++) {
        Point point = sample(desk, plot, note, end, i);
        if (note->head.ms + 1000 * point.x >= note->appear_ms)
            trace_add(&trace, point);
    }
    trace_end(&trace);
}

static void draw_graph(Desk *desk, const Note *note, Rect area)
{
    Canvas *canvas = ui_canvas(desk->ui);
    Transport *transport = &desk->session->transport;
    Range window = {transport->chart->window_low, transport->chart->window_high};
    Plot plot = {
        .rect = plot_rect_in(area),
        .x = {-SIGHT_BEFORE_HIT_MS / 1000, (note->tail.ms - note->head.ms + AFTER_HIT_MS) / 1000},
        .y = plot_positions(window)};
    if (ui_dragging(desk->ui, &desk->focus, plot.rect)) {
        double x = plot_from_screen(&plot, ui_mouse(desk->ui)).x;
        transport_seek(transport, round(note->head.ms + 1000 * CLAMP(x, plot.x.low, plot.x.high)));
        transport_pause(transport);
        ui_redraw_in(desk->ui, UI_ANIMATION_MS);
    }
    plot_begin(canvas, &plot, "position, by seconds from the hit");
    plot_visible_band(canvas, &plot, window);
    if (note->has_tail)
        draw_path(desk, &plot, note, END_TAIL, THEME_VIOLET);
    draw_path(desk, &plot, note, END_HEAD, THEME_ROSE);
    plot_playhead(canvas, &plot,
                  (Point){(transport->ms - note->head.ms) / 1000,
                          position_at(desk, END_HEAD, transport->ms)});
    plot_end(canvas);
}

// Finding the line means counting through the notes, so it waits for a pause in the edits.
static void draw_line_number(Inspector *inspector, const Desk *desk, Rect row)
{
    double now_ms = ui_now_ms(desk->ui);
    if (inspector->note != desk->focus)
        *inspector = (Inspector){desk->chart_revision, desk->focus, 0, now_ms};
    if (inspector->revision != desk->chart_revision || desk->document.history.open)
        *inspector =
            (Inspector){desk->chart_revision, desk->focus, inspector->line, now_ms + LINE_DELAY_MS};
    if (now_ms >= inspector->due_ms) {
        inspector->line = document_line_of_note(&desk->document, (uint32_t)desk->focus);
        inspector->due_ms = NAN;
    } else if (!isnan(inspector->due_ms)) {
        ui_redraw_in(desk->ui, inspector->due_ms - now_ms);
    }
    ShortText label;
    g_snprintf(label.text, sizeof label.text, "line %zu", inspector->line);
    if (inspector->line > 0)
        text_draw_in(ui_canvas(desk->ui), label.text, row,
                     (TextStyle){TYPE_CAPTION, THEME_MUTED, .align = ALIGN_RIGHT});
}

void inspector_frame(Inspector *inspector, Desk *desk, Rect area)
{
    ShortText caption = {"Inspector"};
    if (desk->selection.count > 1)
        g_snprintf(caption.text, sizeof caption.text, "%zu selected", desk->selection.count);
    Rect heading = rect_cut_top(&area, 24);
    ui_caption(desk->ui, heading, caption.text);
    if (desk->focus == NO_NOTE) {
        text_draw_wrapped(ui_canvas(desk->ui),
                          "Click a note, or drag a box round several. Ctrl+click adds one, and "
                          "Shift+click all up to it.\n\n↑ and ↓ step from note to note. Ctrl+A "
                          "selects all, or all in the loop.",
                          area, (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
        return;
    }
    const Note *note = &desk->session->chart->notes.items[desk->focus];
    draw_line_number(inspector, desk, heading);
    draw_facts(desk, note, &area);
    rect_cut_top(&area, ROW_GAP);
    draw_graph(desk, note, rect_cut_top(&area, fmin(area.h, 260)));
}
