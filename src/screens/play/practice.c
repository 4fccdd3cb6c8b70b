#include "screens/play/practice.h"

#include "screens/play/controls.h"
#include "screens/shared/song_actions.h"

#define END_STEP_MS 1000.0
#define HEADING_HEIGHT 26.0
#define MAP_HEIGHT 40.0

static double place_of(const Chart *chart, double ms)
{
    return clamp_unit((ms - chart->first_ms) / fmax(chart->last_ms - chart->first_ms, 1));
}

void practice_init(Practice *practice, const Chart *chart)
{
    *practice = (Practice){0};
    double most = 1;
    ARRAY_EACH (note, &chart->notes) {
        int bin = (int)(place_of(chart, note->head.ms) * PRACTICE_BINS);
        most = fmax(most, ++practice->density[MIN(bin, PRACTICE_BINS - 1)]);
    }
    for (int bin = 0; bin < PRACTICE_BINS; bin++)
        practice->density[bin] /= most;
}

static void steer(Transport *transport, int rate_steps, int from_steps, int to_steps)
{
    if (rate_steps)
        transport_step_rate(transport, rate_steps);
    if (from_steps || to_steps)
        transport_move_loop(transport, (Range){transport->loop.low + from_steps * END_STEP_MS,
                                               transport->loop.high + to_steps * END_STEP_MS});
}

void practice_follow_keys(Session *session)
{
    Ui *ui = session->context->ui;
    session->transport.speed_up_above = session->context->settings->speed_up_above / 100.0;
    steer(&session->transport, song_action_steps(ui, SONG_RATE_LESS),
          song_action_steps(ui, SONG_FROM_EARLIER), song_action_steps(ui, SONG_TO_EARLIER));
}

// A press takes the nearer end. The loop changes only at the release, since that starts a pass.
static void drag_ends(Practice *practice, Ui *ui, Transport *transport, Rect map)
{
    const Chart *chart = transport->chart;
    bool was_dragging = practice->dragging;
    practice->dragging = ui_dragging(ui, practice, map);
    if (!practice->dragging) {
        if (was_dragging)
            transport_move_loop(transport, practice->dragged);
        practice->dragged = transport->loop;
        return;
    }
    Range *loop = &practice->dragged;
    double ms = lerp(chart->first_ms, chart->last_ms, clamp_unit((ui_mouse(ui).x - map.x) / map.w));
    if (!was_dragging)
        practice->drags_start = ms < (loop->low + loop->high) / 2;
    *loop = transport->loop;
    // An end that is dragged past the other takes the whole loop along.
    double length_ms = loop->high - loop->low;
    if (practice->drags_start)
        *loop = (Range){ms, ms < loop->high ? loop->high : ms + length_ms};
    else
        *loop = (Range){ms > loop->low ? loop->low : ms - length_ms, ms};
    ui_redraw_in(ui, 0);
}

static void draw_map(const Practice *practice, Canvas *canvas, const Transport *transport, Rect map)
{
    const Chart *chart = transport->chart;
    double from = place_of(chart, practice->dragged.low),
           to = place_of(chart, practice->dragged.high);
    double width = map.w / PRACTICE_BINS;
    canvas_rect(canvas, map, THEME_NIGHT);
    for (int bin = 0; bin < PRACTICE_BINS; bin++) {
        double height = practice->density[bin] * (map.h - 4);
        canvas_rect(canvas, (Rect){map.x + bin * width, map.y + map.h - height, width, height},
                    THEME_BORDER);
    }
    Rect loop = {map.x + from * map.w, map.y, (to - from) * map.w, map.h};
    canvas_rect(canvas, loop, colour_fade(THEME_ACCENT, 0.35));
    canvas_rect(canvas, (Rect){loop.x - 1, map.y, 2, map.h}, THEME_ACCENT);
    canvas_rect(canvas, (Rect){loop.x + loop.w - 1, map.y, 2, map.h}, THEME_ACCENT);
    canvas_rect(canvas, (Rect){map.x + place_of(chart, transport->ms) * map.w, map.y, 1, map.h},
                THEME_WHITE);
}

static void draw_heading(Canvas *canvas, const Transport *transport, Rect heading)
{
    text_draw_in(canvas, "Practice", heading,
                 (TextStyle){TYPE_BODY, THEME_TEXT, .weight = WEIGHT_BOLD});
    char pass[32];
    g_snprintf(pass, sizeof pass, "Pass %u", transport->passes + 1);
    text_draw_in(canvas, pass, heading,
                 (TextStyle){TYPE_CAPTION, THEME_MUTED, .align = ALIGN_RIGHT});
}

static void choose_speeding_up(Context *context, Rect *inside)
{
    const int lowest = 80, first = 95, highest = 99;
    int *above = &context->settings->speed_up_above;
    char value[16] = "Never";
    if (*above > 0)
        g_snprintf(value, sizeof value, "> %d%%", *above);
    ui_tip(context->ui, *inside, "The rate rises after each pass with more than this accuracy");
    int step = side_stepper(context->ui, inside, inside->w < 196 ? "Rise" : "Auto-rise", value, "");
    if (step == 0)
        return;
    *above = *above == 0                                         ? first
             : *above + step < lowest || *above + step > highest ? 0
                                                                 : *above + step;
    context_save_settings(context);
}

static void show_map(Practice *practice, Ui *ui, Transport *transport, Rect *inside)
{
    Rect map = rect_inset(rect_cut_top(inside, MAP_HEIGHT), 0, 4);
    drag_ends(practice, ui, transport, map);
    draw_map(practice, ui_canvas(ui), transport, map);
}

// Beside a wide track there is no room for buttons. The keys and the pause menu still steer.
static void show_slim(Practice *practice, Ui *ui, Transport *transport, Rect *room)
{
    const double line_height = 20;
    Rect inside = side_panel(ui, room, MAP_HEIGHT + 2 * line_height);
    show_map(practice, ui, transport, &inside);
    g_autofree char *ends = g_strdup_printf("%s–%s", text_clock(practice->dragged.low).text,
                                            text_clock(practice->dragged.high).text);
    g_autofree char *rate = g_strdup_printf("%.2f×", transport->live.setup.rate);
    TextStyle style = {TYPE_CAPTION, THEME_TEXT, WEIGHT_MEDIUM, ALIGN_CENTRE, .tabular = true};
    text_draw_in(ui_canvas(ui), ends, rect_cut_top(&inside, line_height), style);
    text_draw_in(ui_canvas(ui), rate, inside, style);
}

void practice_show(Practice *practice, Session *session, Rect *room)
{
    Ui *ui = session->context->ui;
    Transport *transport = &session->transport;
    if (room->w < PANEL_NARROWEST) {
        if (room->w >= PANEL_NARROWEST / 2)
            show_slim(practice, ui, transport, room);
        return;
    }
    Rect inside = side_panel(ui, room, HEADING_HEIGHT + MAP_HEIGHT + 4 * STEPPER_HEIGHT);
    Rect panel = rect_inset(inside, -PANEL_PADDING, -PANEL_PADDING);
    draw_heading(ui_canvas(ui), transport, rect_cut_top(&inside, HEADING_HEIGHT));
    show_map(practice, ui, transport, &inside);

    char rate[16];
    g_snprintf(rate, sizeof rate, "%.2f×", transport->live.setup.rate);
    int from_steps = side_stepper(ui, &inside, "From", text_clock(practice->dragged.low).text,
                                  song_action_pair_keys(ui, SONG_FROM_EARLIER).text);
    int to_steps = side_stepper(ui, &inside, "To", text_clock(practice->dragged.high).text,
                                song_action_pair_keys(ui, SONG_TO_EARLIER).text);
    int rate_steps =
        side_stepper(ui, &inside, "Rate", rate, song_action_pair_keys(ui, SONG_RATE_LESS).text);
    choose_speeding_up(session->context, &inside);
    steer(transport, rate_steps, from_steps, to_steps);
    ui_clicks(ui, panel); // Or a near miss would pause.
}
