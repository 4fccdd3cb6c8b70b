#include "screens/editor/watch/timeline.h"

#include "screens/editor/watch/actions.h"

#define SHORTEST_SPAN_MS 2000.0
#define TURN_MARGIN 0.1 // When the time leaves the span, it comes back this far from the edge.

static double fraction_at(const Timeline *timeline, double ms)
{
    Range span = timeline->span_ms;
    return clamp_unit((ms - span.low) / (span.high - span.low));
}

double timeline_x(const Timeline *timeline, double ms)
{
    return timeline->rect.x + timeline->rect.w * fraction_at(timeline, ms);
}

static double ms_at_x(const Timeline *timeline, double x)
{
    double fraction = clamp_unit((x - timeline->rect.x) / timeline->rect.w);
    return round(lerp(timeline->span_ms.low, timeline->span_ms.high, fraction));
}

static size_t bin_at(const Timeline *timeline, double ms)
{
    return MIN((size_t)(fraction_at(timeline, ms) * TIMELINE_BINS), TIMELINE_BINS - 1);
}

// From the log, which is in order: a pass over the notes would slow each edit of a large chart.
static void count_bins(Timeline *timeline, const Transport *transport)
{
    timeline->counted_ms = timeline->span_ms;
    timeline->most_notes = 1;
    Range ms = timeline->span_ms;
    size_t before = run_judged_by(&transport->watched, nextafter(ms.low, -INFINITY));
    for (size_t bin = 0; bin < TIMELINE_BINS; bin++) {
        size_t judged = run_judged_by(&transport->watched,
                                      lerp(ms.low, ms.high, (double)(bin + 1) / TIMELINE_BINS));
        timeline->notes[bin] = (uint32_t)(judged - before);
        timeline->most_notes = MAX(timeline->most_notes, timeline->notes[bin]);
        timeline->missed[bin] = false;
        before = judged;
    }
    if (!transport->is_replay)
        return;
    ARRAY_EACH (judgement, &transport->watched.log)
        timeline->missed[bin_at(timeline, judgement->ms)] |=
            judgement->grade >= GRADE_MISS &&
            range_meets(timeline->span_ms, range_of(judgement->ms));
}

// Shows the time at this fraction of the width, or as near as the song's ends allow.
static void set_span(Timeline *timeline, const Transport *transport, double ms, double fraction)
{
    double length_ms = ldexp(transport->end_ms - transport->start_ms, -timeline->zoom);
    double from_ms =
        fmax(fmin(ms - fraction * length_ms, transport->end_ms - length_ms), transport->start_ms);
    timeline->span_ms = (Range){from_ms, from_ms + length_ms};
}

// The wheel zooms about the mouse, and the keys about the time.
static void follow_zoom(Timeline *timeline, Ui *ui, const Transport *transport)
{
    double notches = ui_modifiers(ui) & KMOD_CTRL ? ui_wheel(ui, timeline->rect) : 0;
    int steps = ui_action(ui, WATCH[WATCH_ZOOM_IN]) - ui_action(ui, WATCH[WATCH_ZOOM_OUT]) +
                COMPARE(notches, 0);
    if (steps == 0)
        return;
    double ms = notches != 0 ? ms_at_x(timeline, ui_mouse(ui).x) : transport->ms;
    double deepest = log2((transport->end_ms - transport->start_ms) / SHORTEST_SPAN_MS);
    timeline->zoom = (int)fmax(fmin(timeline->zoom + steps, deepest), 0);
    set_span(timeline, transport, ms, notches != 0 ? fraction_at(timeline, ms) : 0.5);
}

static void follow_time(Timeline *timeline, const Transport *transport)
{
    double ms = transport->ms;
    if (timeline->zoom == 0)
        timeline->span_ms = (Range){transport->start_ms, transport->end_ms};
    else if (ms != timeline->followed_ms && !timeline->dragging &&
             !range_meets(timeline->span_ms, range_of(ms)))
        set_span(timeline, transport, ms,
                 ms > timeline->span_ms.high ? TURN_MARGIN : 1 - TURN_MARGIN);
    timeline->followed_ms = ms;
}

// The song holds still under the mouse, and goes on from where it is let go.
void timeline_follow_mouse(Timeline *timeline, Ui *ui, Transport *transport)
{
    follow_zoom(timeline, ui, transport);
    bool was_dragging = timeline->dragging;
    timeline->dragging = ui_dragging(ui, timeline, rect_inset(timeline->rect, -6, -6));
    if (timeline->dragging) {
        if (!was_dragging)
            timeline->resume_after_drag = !transport->paused;
        transport_seek(transport, ms_at_x(timeline, ui_mouse(ui).x));
        transport_pause(transport);
        ui_redraw_in(ui, UI_ANIMATION_MS);
    } else if (was_dragging && timeline->resume_after_drag && transport->ms < transport->end_ms) {
        transport_resume(transport);
    }
}

static void draw_bins(const Timeline *timeline, Canvas *canvas, double ms)
{
    Rect rect = timeline->rect;
    double width = rect.w / TIMELINE_BINS;
    for (size_t bin = 0; bin < TIMELINE_BINS; bin++) {
        double height = 2 + (rect.h - 6) * timeline->notes[bin] / timeline->most_notes;
        Rect bar = {rect.x + width * (double)bin, rect.y + rect.h - height, width - 1, height};
        double level = (rect.h - 4) * timeline->levels[bin];
        canvas_rect(canvas, (Rect){bar.x, rect.y + rect.h - level, width, level}, THEME_RAISED);
        canvas_rect(canvas, bar, bin < bin_at(timeline, ms) ? THEME_ACCENT : THEME_FAINT);
        if (timeline->missed[bin])
            canvas_rect(canvas, (Rect){bar.x, bar.y, bar.w, bar.h + 6}, THEME_DANGER);
    }
}

static void draw_loop(const Timeline *timeline, Canvas *canvas, Range loop)
{
    Rect rect = timeline->rect;
    double from = timeline_x(timeline, loop.low), to = timeline_x(timeline, loop.high);
    canvas_rect(canvas, (Rect){from, rect.y, to - from, rect.h}, colour_fade(THEME_ROSE, 0.22));
    canvas_rect(canvas, (Rect){from - 1, rect.y, 2, rect.h}, THEME_ROSE);
    canvas_rect(canvas, (Rect){to - 1, rect.y, 2, rect.h}, THEME_ROSE);
    TextStyle style = {TYPE_CAPTION, THEME_ROSE, WEIGHT_BOLD, .align = ALIGN_RIGHT};
    text_draw(canvas, "A", (Point){from - 4, rect.y + 5}, style);
    style.align = ALIGN_LEFT;
    text_draw(canvas, "B", (Point){to + 4, rect.y + 5}, style);
}

static void draw_bookmarks(const Timeline *timeline, Canvas *canvas, const Chart *chart)
{
    double drawn_x = -INFINITY;
    ARRAY_EACH (ms, &chart->bookmarks) {
        double x = timeline_x(timeline, *ms), y = timeline->rect.y + timeline->rect.h;
        if (x < drawn_x + 2 || !range_meets(timeline->span_ms, range_of(*ms)))
            continue;
        canvas_triangle(canvas, (Point){x, y}, (Point){x - 5, y + 8}, (Point){x + 5, y + 8},
                        THEME_GOOD);
        drawn_x = x;
    }
}

// Like a scroll bar, it tells which part of the song is shown.
static void draw_part(const Timeline *timeline, Canvas *canvas, const Transport *transport)
{
    Rect whole = {timeline->rect.x, timeline->rect.y - 7, timeline->rect.w, 2};
    double per_ms = whole.w / (transport->end_ms - transport->start_ms);
    canvas_rect(canvas, whole, THEME_BORDER);
    canvas_rect(canvas,
                (Rect){whole.x + (timeline->span_ms.low - transport->start_ms) * per_ms, whole.y,
                       fmax((timeline->span_ms.high - timeline->span_ms.low) * per_ms, 2), whole.h},
                THEME_TEXT);
}

static void draw_pointer(const Timeline *timeline, Canvas *canvas, double x)
{
    Rect rect = timeline->rect;
    canvas_rect(canvas, (Rect){x, rect.y, 1, rect.h}, THEME_MUTED);
    Rect label = rect_around((Point){x, rect.y - 24}, 88, 26);
    canvas_rounded(canvas, label, 6, THEME_RAISED);
    text_draw_in(canvas, text_clock_exact(ms_at_x(timeline, x)).text, label,
                 (TextStyle){TYPE_CAPTION, THEME_TEXT, .align = ALIGN_CENTRE, .tabular = true});
}

void timeline_place(Timeline *timeline, const Transport *transport, Rect rect, unsigned revision)
{
    timeline->rect = rect;
    follow_time(timeline, transport);
    if (timeline->revision != revision || timeline->span_ms.low != timeline->counted_ms.low ||
        timeline->span_ms.high != timeline->counted_ms.high)
        count_bins(timeline, transport);
    timeline->revision = revision;
}

void timeline_measure_music(Timeline *timeline, const Chart *chart, const Waveform *waveform)
{
    bool shown = waveform && !waveform_is_growing(waveform);
    Range ms = {0};
    if (shown)
        ms = (Range){timeline->span_ms.low - chart->audio_offset_ms,
                     timeline->span_ms.high - chart->audio_offset_ms};
    if (ms.low == timeline->levelled_ms.low && ms.high == timeline->levelled_ms.high)
        return;
    timeline->levelled_ms = ms;
    double bin_ms = (ms.high - ms.low) / TIMELINE_BINS, loudest = 1e-3;
    for (int bin = 0; bin < TIMELINE_BINS; bin++) {
        Range part = {ms.low + bin * bin_ms, ms.low + (bin + 1) * bin_ms};
        timeline->levels[bin] = shown ? waveform_level(waveform, part) : 0;
        loudest = fmax(loudest, timeline->levels[bin]);
    }
    for (int bin = 0; bin < TIMELINE_BINS; bin++)
        timeline->levels[bin] /= loudest;
}

void timeline_draw(const Timeline *timeline, Ui *ui, const Transport *transport)
{
    Canvas *canvas = ui_canvas(ui);
    Rect rect = timeline->rect;
    draw_bins(timeline, canvas, transport->ms);
    draw_bookmarks(timeline, canvas, transport->chart);
    if (timeline->zoom > 0)
        draw_part(timeline, canvas, transport);
    if (transport->looping)
        draw_loop(timeline, canvas, transport->loop);
    if (!timeline->dragging && ui_hovered(ui, rect))
        draw_pointer(timeline, canvas, ui_mouse(ui).x);
    double x = timeline_x(timeline, transport->ms);
    canvas_rounded(canvas, (Rect){x - 1, rect.y - 2, 2, rect.h + 4}, 1, THEME_WHITE);
    canvas_circle(canvas, (Point){x, rect.y - 2}, 4.5, THEME_WHITE);
}
