#include "screens/editor/notes/keyboard.h"

#include "author/snap.h"
#include "screens/editor/grid/drawing.h"
#include "screens/editor/notes/placing.h"
#include "screens/shared/lane_keys.h"

#define DIGITS 10
#define LONGEST_TAP_MS 250.0 // In real time.

static Shortcut digit_of(int lane)
{
    return (Shortcut){SDL_SCANCODE_TO_KEYCODE((SDL_SCANCODE_1 + lane % DIGITS)),
                      lane < DIGITS ? 0 : KMOD_SHIFT};
}

static int lane_played(const Keyboard *keyboard, const Desk *desk, const SDL_Event *event)
{
    const Session *session = desk->session;
    if (keyboard->recording) {
        LaneKeys keys = lane_keys_of(session->context->settings, session->chart);
        int unplayed = (KMOD_CTRL | KMOD_ALT) & ~lane_keys_modifiers(&keys);
        bool is_shortcut = event->type == SDL_KEYDOWN && (event->key.keysym.mod & unplayed);
        return is_shortcut ? UNBOUND : lane_keys_find(&keys, press_of(event).input).lane;
    }
    if (event->type != SDL_KEYDOWN && event->type != SDL_KEYUP)
        return UNBOUND;
    int lane = (int)event->key.keysym.scancode - SDL_SCANCODE_1;
    if (lane < 0 || lane >= DIGITS || (event->key.keysym.mod & (KMOD_CTRL | KMOD_ALT)))
        return UNBOUND;
    // Shift may be let go before its digit.
    bool shifted = event->type == SDL_KEYDOWN ? event->key.keysym.mod & KMOD_SHIFT
                                              : keyboard->strokes[lane].state != STROKE_DOWN;
    lane += shifted ? DIGITS : 0;
    return lane < session->chart->lanes ? lane : UNBOUND;
}

static void end_timed(Stroke *stroke, const Desk *desk, double ms)
{
    stroke->state = STROKE_OVER;
    if (ms - stroke->ms.low > LONGEST_TAP_MS * desk->session->clock.rate)
        stroke->ms.high = ms;
}

bool keyboard_event(Keyboard *keyboard, Desk *desk, const SDL_Event *event, double stamp_ms)
{
    if (!keyboard->listening || desk->session->transport.paused)
        return false;
    int lane = lane_played(keyboard, desk, event);
    if (lane == UNBOUND)
        return false;
    Stroke *stroke = &keyboard->strokes[lane];
    Press press = press_of(event);
    double ms = desk_heard_ms(desk, stamp_ms);
    if (press.down && !press.repeat && stroke->state == STROKE_NONE)
        *stroke = (Stroke){STROKE_DOWN, true, range_of(ms)};
    else if (!press.down && stroke->state == STROKE_DOWN && stroke->timed)
        end_timed(stroke, desk, ms);
    return press.down;
}

static NotePlan plan_of(const Stroke *stroke, const Grid *grid, const Chart *chart, int lane,
                        NoteKind kind)
{
    Range ms = range_between(snap_nearest(chart, stroke->ms.low, grid->division),
                             snap_nearest(chart, stroke->ms.high, grid->division));
    return (NotePlan){ms.low, ms.high, lane, kind};
}

static void write_stroke(const Stroke *stroke, Desk *desk, NotePlan plan)
{
    int32_t there = placing_note_at(desk->session->chart, plan.lane, plan.ms);
    if (there == NO_NOTE || plan.tail_ms > plan.ms)
        placing_put(desk, plan);
    else if (!stroke->timed)
        placing_remove(desk, (uint32_t)there);
}

void keyboard_frame(Keyboard *keyboard, const Grid *grid, Desk *desk, NoteKind kind)
{
    const Transport *transport = &desk->session->transport;
    keyboard->listening = ui_has_keys(desk->ui);
    keyboard->recording &= !transport->paused;
    for (int lane = 0; lane < desk->session->chart->lanes; lane++) {
        Stroke *stroke = &keyboard->strokes[lane];
        Shortcut digit = digit_of(lane);
        if (ui_action(desk->ui, (UiAction){"Lane", .key = digit}))
            *stroke = (Stroke){STROKE_DOWN, false, range_of(transport->ms)};
        if (stroke->state == STROKE_DOWN && !stroke->timed) {
            stroke->ms.high = transport->ms;
            stroke->state = ui_key_is_down(desk->ui, digit.code) ? STROKE_DOWN : STROKE_OVER;
        } else if (stroke->state == STROKE_DOWN && (transport->paused || !keyboard->listening)) {
            end_timed(stroke, desk, transport->ms);
        }
        if (stroke->state == STROKE_OVER) {
            stroke->state = STROKE_NONE;
            write_stroke(stroke, desk, plan_of(stroke, grid, desk->session->chart, lane, kind));
        }
    }
}

static void draw_key_names(const Keyboard *keyboard, const Grid *grid, const Desk *desk)
{
    const double height = 22;
    const Session *session = desk->session;
    LaneKeys keys = lane_keys_of(session->context->settings, session->chart);
    Rect lanes = grid->lanes;
    Rect strip = grid->later < 0 ? rect_cut_bottom(&lanes, height) : rect_cut_top(&lanes, height);
    canvas_rect(ui_canvas(desk->ui), strip, THEME_RAISED);
    for (int lane = 0; lane < grid->lane_count; lane++) {
        ShortText name = lane_keys_label(&keys, lane);
        if (!keyboard->recording)
            g_snprintf(name.text, sizeof name.text, "%s%d", lane < DIGITS ? "" : "↑",
                       (lane + 1) % DIGITS);
        Rect cell = rect_cut_left(&strip, lanes.w / grid->lane_count);
        text_draw_in(ui_canvas(desk->ui), name.text, cell,
                     (TextStyle){fmin(TYPE_CAPTION, floor(cell.w / 1.8)),
                                 keyboard->recording ? THEME_ROSE : THEME_MUTED, WEIGHT_BOLD,
                                 .align = ALIGN_CENTRE});
    }
}

void keyboard_draw(const Keyboard *keyboard, const Grid *grid, const Desk *desk, NoteKind kind)
{
    // Paused between lines, this is the one that a key would write on.
    Rect cursor = {grid->wave.x, grid_y(grid, grid_cursor_ms(grid, desk)) - 3, grid->wave.w, 6};
    if (desk->session->transport.paused && fabs(rect_centre(cursor).y - grid->line_y) > 1)
        canvas_rect(ui_canvas(desk->ui), cursor, colour_fade(THEME_ACCENT, 0.45));
    for (int lane = 0; lane < grid->lane_count; lane++) {
        Stroke stroke = keyboard->strokes[lane];
        if (stroke.state != STROKE_DOWN)
            continue;
        if (stroke.timed)
            end_timed(&stroke, desk, grid->ms);
        grid_draw_ghost(grid, desk, plan_of(&stroke, grid, desk->session->chart, lane, kind), 0.8);
    }
    draw_key_names(keyboard, grid, desk);
}
