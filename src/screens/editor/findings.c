#include "screens/editor/findings.h"

#include "base/platform.h"
#include "screens/editor/actions.h"

#define WORK_PER_FRAME_MS 3.0
#define SETTLING_MS 1.0 // The frame that shows an edit has enough to do.
#define MARK_SIZE 5.0
#define MARK_SPACING 3.0
#define MOST_MESSAGE_HEIGHT 112.0

static void clear_list(Findings *findings)
{
    ARRAY_EACH (finding, &findings->list)
        g_free(finding->warning.message);
    ARRAY_FREE(&findings->list);
}

void findings_free(Findings *findings)
{
    readability_free(&findings->check);
    clear_list(findings);
}

static void list_warnings(Findings *findings, const Chart *chart, const Warnings *warnings)
{
    ARRAY_EACH (warning, warnings) {
        double ms =
            warning->note == NO_NOTE ? -INFINITY : chart->notes.items[warning->note].head.ms;
        Warning copy = {warning->code, g_strdup(warning->message), warning->note};
        ARRAY_PUSH(&findings->list, (Finding){ms, copy});
    }
}

static void finish_check(Findings *findings, const Chart *chart)
{
    size_t count_before = findings->list.count;
    clear_list(findings);
    list_warnings(findings, chart, &chart->warnings);
    list_warnings(findings, chart, &findings->check.warnings);
    ARRAY_SORT(&findings->list, compare_leading_double);
    readability_free(&findings->check);
    findings->checking = false;
    findings->visited &= findings->list.count == count_before;
    if (findings->shown >= findings->list.count)
        findings->shown = 0;
}

void findings_update(Findings *findings, Desk *desk)
{
    Session *session = desk->session;
    double length_ms = audio_song_length_ms(session->context->audio);
    if (findings->revision != desk->revision || findings->speed != session_speed(session) ||
        findings->audio_length_ms != length_ms) {
        findings->revision = desk->revision;
        findings->speed = session_speed(session);
        findings->audio_length_ms = length_ms;
        findings->checking = true;
        findings->start_ms = ui_now_ms(desk->ui) + SETTLING_MS;
        readability_free(&findings->check);
        readability_start(&findings->check, &session->transport.watched, &session->motion,
                          findings->speed, length_ms > 0 ? length_ms : NAN);
        findings->check.first_lane = 1;
    }
    if (!findings->checking)
        return;
    if (ui_now_ms(desk->ui) < findings->start_ms) {
        ui_redraw_in(desk->ui, findings->start_ms - ui_now_ms(desk->ui));
        return;
    }
    double until_ms = platform_now_ms() + WORK_PER_FRAME_MS;
    while (findings->checking && platform_now_ms() < until_ms)
        if (!readability_step(&findings->check))
            finish_check(findings, session->chart);
    ui_redraw_in(desk->ui, 0);
}

static void visit(Findings *findings, Desk *desk, size_t index)
{
    findings->shown = index;
    findings->visited = true;
    // While a new version is being checked, the list is still that of the old one.
    int32_t note = findings->list.items[index].warning.note;
    if (note == NO_NOTE || (size_t)note >= desk->session->chart->notes.count)
        return;
    desk_select_only(desk, note);
    desk_reveal(desk, (uint32_t)note);
}

void findings_step(Findings *findings, Desk *desk, int step)
{
    size_t count = findings->list.count;
    if (count == 0)
        return;
    size_t next = findings->visited
                      ? findings->shown + (step > 0)
                      : ARRAY_COUNT_UP_TO(&findings->list, desk->session->transport.ms);
    visit(findings, desk, (step > 0 ? next : next + count - 1) % count);
}

static void draw_mark(Canvas *canvas, Point tip, double size, Colour colour)
{
    canvas_triangle(canvas, (Point){tip.x - size, tip.y - 1.6 * size},
                    (Point){tip.x + size, tip.y - 1.6 * size}, tip, colour);
}

bool findings_marks_frame(Findings *findings, Desk *desk, const Timeline *timeline, Rect strip)
{
    Canvas *canvas = ui_canvas(desk->ui);
    const Finding *list = findings->list.items;
    double bottom = strip.y + strip.h, mouse_x = ui_mouse(desk->ui).x, nearest_gap = 2 * MARK_SIZE;
    double spacing_ms = (timeline->span_ms.high - timeline->span_ms.low) * MARK_SPACING / strip.w;
    size_t nearest = SIZE_MAX;
    for (size_t i = ARRAY_COUNT_UP_TO(&findings->list, timeline->span_ms.low - 1);
         i < findings->list.count && list[i].ms <= timeline->span_ms.high;
         i = MAX(i + 1, ARRAY_COUNT_UP_TO(&findings->list, list[i].ms + spacing_ms))) {
        double x = timeline_x(timeline, list[i].ms);
        draw_mark(canvas, (Point){x, bottom}, MARK_SIZE, THEME_WARNING);
        if (fabs(x - mouse_x) < nearest_gap) {
            nearest_gap = fabs(x - mouse_x);
            nearest = i;
        }
    }
    if (findings->visited && findings->list.count > 0 && isfinite(list[findings->shown].ms))
        draw_mark(canvas, (Point){timeline_x(timeline, list[findings->shown].ms), bottom},
                  MARK_SIZE + 1, THEME_WHITE);
    if (nearest == SIZE_MAX || !ui_clicks(desk->ui, rect_inset(strip, -MARK_SIZE, -2)))
        return false;
    visit(findings, desk, nearest);
    return true;
}

// The buttons are beneath the message, so that they stay under the mouse as its height changes.
void findings_panel_frame(Findings *findings, Desk *desk, Rect *area)
{
    Canvas *canvas = ui_canvas(desk->ui);
    Rect row = rect_cut_bottom(area, ROW_HEIGHT);
    size_t count = findings->list.count;
    char heading[80];
    if (desk->session->motion.stilled) {
        text_draw_in(canvas, "Chart motion is off: P turns it on", row,
                     (TextStyle){TYPE_CAPTION, THEME_WARNING, .weight = WEIGHT_MEDIUM});
        return;
    }
    if (count == 0) {
        g_snprintf(heading, sizeof heading, "%s at speed %g",
                   findings->checking ? "Checking" : "No warnings", findings->speed);
        text_draw_in(canvas, heading, row,
                     (TextStyle){TYPE_CAPTION, THEME_GOOD, .weight = WEIGHT_MEDIUM});
        return;
    }
    if (ui_action_button(desk->ui, rect_cut_right(&row, ROW_HEIGHT),
                         action_as(EDIT[EDIT_NEXT_WARNING], "→")))
        findings_step(findings, desk, 1);
    rect_cut_right(&row, 4);
    if (ui_action_button(desk->ui, rect_cut_right(&row, ROW_HEIGHT),
                         action_as(EDIT[EDIT_PREVIOUS_WARNING], "←")))
        findings_step(findings, desk, -1);
    const Warning *warning = &findings->list.items[findings->shown].warning;
    g_snprintf(heading, sizeof heading, "%zu of %zu: %s", findings->shown + 1, count,
               warning->code);
    text_draw_in(canvas, heading, row,
                 (TextStyle){TYPE_CAPTION, THEME_WARNING, .weight = WEIGHT_BOLD});
    TextStyle style = {.size = TYPE_CAPTION, .colour = THEME_WARNING};
    double height = text_wrapped_height(canvas, warning->message, area->w, style);
    text_draw_wrapped(canvas, warning->message,
                      rect_cut_bottom(area, fmin(height, MOST_MESSAGE_HEIGHT) + 4), style);
}
