#include "screens/editor/grid/drawing.h"

#include "author/snap.h"

#define CLOSEST_LINES 5.0
#define CLOSEST_NUMBERS 18.0
#define MOST_LINES 400
#define MOST_NOTES 4096
#define MOST_MARKS 48
#define FLAG_HEIGHT 19.0
#define WAVE_COLOUR RGB(0x6f8fe0)

static Colour colour_at(const Desk *desk, double ms)
{
    return theme_division_colour(snap_division_of(desk->session->chart, ms),
                                 desk->session->context->settings->appearance.colour_blind_safe);
}

static void draw_across(const Grid *grid, Canvas *canvas, double ms, double height, Colour colour)
{
    Rect line = {grid->lanes.x, grid_y(grid, ms) - height / 2, grid->lanes.w + grid->wave.w,
                 height};
    canvas_rect(canvas, line, colour);
}

static void draw_lanes(const Grid *grid, Canvas *canvas, const Chart *chart)
{
    Rect lanes = grid->lanes;
    canvas_rect(canvas, grid->area, THEME_NIGHT);
    for (int lane = 0; lane < chart->lanes; lane++) {
        Rect strip = rect_cut_left(&lanes, grid->lanes.w / chart->lanes);
        Colour ground = colour_mix(THEME_NIGHT, THEME_PANEL, lane % 2 ? 0.6 : 1);
        canvas_rect(canvas, strip,
                    colour_mix(ground, THEME_DANGER, 0.08 * (chart->scratch >> lane & 1)));
    }
}

// Each row of pixels has a fixed stretch of the song, or the picture would shimmer as it moved.
static void draw_waveform(const Grid *grid, Canvas *canvas, const Chart *chart,
                          const Waveform *waveform)
{
    const double least_row_ms = 1;
    double row_ms = fmax(least_row_ms, 1 / (canvas_scale(canvas) * grid->zoom));
    Range span = grid_span(grid);
    Rect wave = rect_inset(grid->wave, 6, 0);
    double strength = grid->wave.w > grid->lanes.w ? 0.85 : 0.6; // The wider one is the subject.
    double first = floor((span.low - chart->audio_offset_ms) / row_ms);
    for (int row = 0; row <= (span.high - span.low) / row_ms; row++) {
        Range ms = {(first + row) * row_ms, (first + row + 1) * row_ms};
        Loudness peak = waveform_peak(waveform, ms);
        Point centre = {rect_centre(wave).x,
                        grid_y(grid, chart->audio_offset_ms + ms.low + row_ms / 2)};
        canvas_rect(canvas, rect_around(centre, wave.w * peak.all, row_ms * grid->zoom),
                    colour_mix(THEME_NIGHT, WAVE_COLOUR, 0.45 * strength));
        canvas_rect(canvas, rect_around(centre, wave.w * peak.bass, row_ms * grid->zoom),
                    colour_mix(THEME_NIGHT, WAVE_COLOUR, 0.8 * strength));
        canvas_rect(canvas, rect_around(centre, wave.w * peak.treble, row_ms * grid->zoom),
                    colour_mix(WAVE_COLOUR, THEME_WHITE, 0.55 * strength));
    }
}

// Lines that would run into a blur give way to every second or third.
static int division_shown(const Grid *grid, const Chart *chart)
{
    double beat_height = grid->zoom * 60000 / tempo_bpm_at(&chart->tempo, grid->ms);
    int division = grid->division;
    while (division > 1 && beat_height / division < CLOSEST_LINES)
        division = division % 2 == 0 ? division / 2 : 1;
    return division;
}

// Another game's beats may lie between whole numbers. The decimals give way before the digits do.
static void draw_beat_number(const Grid *grid, Canvas *canvas, double beat, double y, bool on_bar)
{
    TextStyle style = {TYPE_CAPTION, on_bar ? THEME_TEXT : THEME_FAINT,
                       on_bar ? WEIGHT_BOLD : WEIGHT_REGULAR, .align = ALIGN_RIGHT};
    Point at = {grid->lanes.x - 12, y};
    ShortText text;
    for (int parts = 100; parts > 0; parts /= 10) {
        text = text_number(round(beat * parts) / parts + 0.0);
        if (text_width(canvas, text.text, style) <= at.x - grid->area.x)
            break;
    }
    text_draw(canvas, text.text, at, style);
}

static void draw_lines(const Grid *grid, const Desk *desk)
{
    Canvas *canvas = ui_canvas(desk->ui);
    const Chart *chart = desk->session->chart;
    Range span = grid_span(grid);
    int division = division_shown(grid, chart);
    double ms = span.low, numbered_y = INFINITY;
    for (int line = 0; line < MOST_LINES && ms < span.high; line++) {
        ms = snap_step(chart, ms, division, 1);
        double beat = tempo_beat_at(&chart->tempo, ms), y = grid_y(grid, ms);
        Bars bars = grid_bars_at(chart, ms);
        bool on_beat = fabs(remainder(beat - bars.first_beat, 1)) < 1e-4;
        bool on_bar = bars.beats > 0 && fabs(remainder(beat - bars.first_beat, bars.beats)) < 1e-4;
        if (on_bar || on_beat)
            draw_across(grid, canvas, ms, on_bar ? 2 : 1,
                        colour_fade(THEME_TEXT, on_bar ? 0.6 : 0.35));
        else
            draw_across(grid, canvas, ms, 1, colour_fade(colour_at(desk, ms), 0.3));
        if ((on_bar || on_beat) && fabs(y - numbered_y) >= CLOSEST_NUMBERS) {
            numbered_y = y;
            draw_beat_number(grid, canvas, beat, y, on_bar);
        }
    }
}

// `side` is 1 for a flag that stands after its line, and -1 for one before.
static void draw_flag(const Grid *grid, Canvas *canvas, double ms, const char *text, Colour colour,
                      int side)
{
    TextStyle style = {TYPE_CAPTION, THEME_NIGHT, WEIGHT_BOLD, .align = ALIGN_CENTRE};
    double width = text_width(canvas, text, style) + 10;
    Point centre = {grid->wave.x + grid->wave.w - width / 2,
                    grid_y(grid, ms) + side * grid->later * FLAG_HEIGHT / 2};
    draw_across(grid, canvas, ms, 2, colour);
    canvas_rounded(canvas, rect_around(centre, width, FLAG_HEIGHT), 3, colour);
    text_draw(canvas, text, centre, style);
}

static void draw_marks(const Grid *grid, Canvas *canvas, const Chart *chart)
{
    Range span = grid_span(grid);
    ShortText text;
    size_t first = ARRAY_COUNT_UP_TO(&chart->tempo.points, tempo_beat_at(&chart->tempo, span.low));
    for (size_t i = first; i < MIN(chart->tempo.points.count, first + MOST_MARKS); i++) {
        const TempoPoint *point = &chart->tempo.points.items[i];
        g_snprintf(text.text, sizeof text.text, "%.6g BPM", point->bpm);
        if (point->start_ms <= span.high)
            draw_flag(grid, canvas, point->start_ms, text.text, THEME_ROSE, 1);
    }
    first = ARRAY_COUNT_UP_TO(&chart->meters, span.low);
    for (size_t i = first; i < MIN(chart->meters.count, first + MOST_MARKS); i++) {
        const Meter *meter = &chart->meters.items[i];
        g_snprintf(text.text, sizeof text.text, "%g beats", meter->beats);
        if (meter->ms <= span.high)
            draw_flag(grid, canvas, meter->ms, text.text, THEME_VIOLET, -1);
    }
    if (range_meets(span, range_of(chart->preview_ms)) && !isnan(chart->preview_ms))
        draw_flag(grid, canvas, chart->preview_ms, "Preview", THEME_WARNING, -1);
    first = ARRAY_COUNT_UP_TO(&chart->bookmarks, span.low);
    for (size_t i = first; i < MIN(chart->bookmarks.count, first + MOST_MARKS); i++) {
        Point tip = {grid->area.x + 11, grid_y(grid, chart->bookmarks.items[i])};
        draw_across(grid, canvas, chart->bookmarks.items[i], 2, THEME_GOOD);
        canvas_triangle(canvas, tip, (Point){grid->area.x, tip.y - 8},
                        (Point){grid->area.x, tip.y + 8}, THEME_GOOD);
    }
}

static void draw_note(const Grid *grid, const Desk *desk, NotePlan note, double opacity,
                      bool selected)
{
    Canvas *canvas = ui_canvas(desk->ui);
    Colour colour = note.kind == NOTE_MINE ? THEME_DANGER : colour_at(desk, note.ms);
    Colour edge = colour_fade(THEME_WHITE, opacity);
    Rect head = grid_cell(grid, note.lane, note.ms);
    colour = colour_fade(colour, opacity);
    if (note.tail_ms > note.ms) {
        Point from = rect_centre(head), to = {from.x, grid_y(grid, note.tail_ms)};
        Rect body =
            rect_around((Point){from.x, (from.y + to.y) / 2}, 0.62 * head.w, fabs(to.y - from.y));
        canvas_rect(canvas, rect_intersect(body, grid->area),
                    colour_fade(selected ? colour_mix(colour, edge, 0.5) : colour,
                                note.kind <= NOTE_HOLD ? 0.45 : 0.2));
        canvas_rounded(canvas, rect_around(to, 0.8 * head.w, 6), 3,
                       selected ? edge : colour_fade(colour_at(desk, note.tail_ms), opacity));
    }
    if (note.kind == NOTE_MINE) {
        head = rect_around(rect_centre(head), head.h + 4, head.h + 4);
        canvas_circle(canvas, rect_centre(head), head.h / 2, colour_fade(THEME_NIGHT, opacity));
        canvas_ring(canvas, rect_centre(head), head.h / 2, 3, colour);
        canvas_circle(canvas, rect_centre(head), 3, colour);
    } else if (note.kind == NOTE_FAKE) {
        canvas_outline(canvas, head, 4, 2, colour);
    } else {
        canvas_rounded(canvas, head, 4, colour);
    }
    if (selected)
        canvas_outline(canvas, rect_inset(head, -3, -3),
                       note.kind == NOTE_MINE ? head.h / 2 + 3 : 6, 2, edge);
}

// A dot for a template, and a loudspeaker's cone for a sound.
static void draw_badges(Canvas *canvas, const Note *note, Rect head)
{
    Point centre = rect_centre(head), tip = {head.x + fmin(5, head.w / 8), centre.y};
    double size = fmin(head.h / 2 - 2, head.w / 5);
    if (note->head.template_index != NO_TEMPLATE)
        canvas_circle(canvas, centre, 3, THEME_NIGHT);
    if (note->sound_count > 0)
        canvas_triangle(canvas, tip, (Point){tip.x + 1.4 * size, tip.y - size},
                        (Point){tip.x + 1.4 * size, tip.y + size}, THEME_NIGHT);
}

static void draw_notes(const Grid *grid, const Desk *desk)
{
    const Chart *chart = desk->session->chart;
    Range span = grid_span(grid);
    NoteRun run = grid_notes_near(chart, span);
    int drawn = 0;
    for (const uint32_t *index = run.first; index != run.end && drawn < MOST_NOTES; index++) {
        const Note *note = &chart->notes.items[*index];
        if (note->tail.ms < span.low)
            continue;
        drawn++;
        draw_note(grid, desk, (NotePlan){note->head.ms, note->tail.ms, note->lane, note->kind}, 1,
                  selection_has(&desk->selection, *index));
        if (note->kind != NOTE_MINE)
            draw_badges(ui_canvas(desk->ui), note, grid_cell(grid, note->lane, note->head.ms));
    }
}

void grid_draw_ghost(const Grid *grid, const Desk *desk, NotePlan note, double opacity)
{
    draw_note(grid, desk, note, opacity, false);
}

void grid_draw_begin(const Grid *grid, const Desk *desk, const Waveform *waveform)
{
    Canvas *canvas = ui_canvas(desk->ui);
    const Chart *chart = desk->session->chart;
    const Transport *transport = &desk->session->transport;
    canvas_push_clip(canvas, grid->area);
    draw_lanes(grid, canvas, chart);
    draw_waveform(grid, canvas, chart, waveform);
    if (waveform_is_growing(waveform))
        ui_redraw_in(desk->ui, 100);
    if (transport->looping) {
        Range y =
            range_between(grid_y(grid, transport->loop.low), grid_y(grid, transport->loop.high));
        canvas_rect(canvas, (Rect){grid->lanes.x - 6, y.low, 4, y.high - y.low}, THEME_ROSE);
    }
    draw_lines(grid, desk);
    draw_marks(grid, canvas, chart);
    draw_across(grid, canvas, grid->ms, 3, THEME_ACCENT);
    draw_notes(grid, desk);
}

void grid_draw_end(const Grid *grid, const Desk *desk)
{
    Canvas *canvas = ui_canvas(desk->ui);
    double x = grid->lanes.x, y = grid->line_y;
    canvas_triangle(canvas, (Point){x - 9, y - 7}, (Point){x - 9, y + 7}, (Point){x + 1, y},
                    THEME_ACCENT);
    canvas_pop_clip(canvas);
}
