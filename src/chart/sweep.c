#include "chart/sweep.h"

#include <glib.h>
#include <math.h>

// A speed change, with the last moments up to it at which the tape moved either way. A speed counts
// at the end of its stretch, and a jump at its own moment.
typedef struct {
    double ms;
    double speed;
    double forward_ms, backward_ms;
} Turn;

typedef ARRAY(Turn) Turns;

static Turn moved(Turn turn, double by, double ms)
{
    turn.forward_ms = by > 0 ? ms : turn.forward_ms;
    turn.backward_ms = by < 0 ? ms : turn.backward_ms;
    return turn;
}

static Turn followed_to(Turn turn, double ms)
{
    turn = moved(turn, ms > turn.ms ? turn.speed : 0, ms);
    turn.ms = ms;
    return turn;
}

static Turns turns_of(const Scroll *scroll)
{
    Turns turns = {0};
    ARRAY_PUSH(&turns, (Turn){-INFINITY, scroll->initial_speed, -INFINITY, -INFINITY});
    ARRAY_EACH (change, &scroll->speeds) {
        Turn turn = moved(followed_to(ARRAY_LAST(&turns), change->ms), change->jump, change->ms);
        turn.speed = isnan(change->speed) ? turn.speed : change->speed;
        ARRAY_PUSH(&turns, turn);
    }
    return turns;
}

static bool turns_back_within(const Turns *turns, const Note *note)
{
    Turn at_tail =
        followed_to(turns->items[ARRAY_COUNT_UP_TO(turns, note->tail.ms) - 1], note->tail.ms);
    return fmin(at_tail.forward_ms, at_tail.backward_ms) > note->head.ms;
}

bool sweep_changes_a_body(const Chart *chart)
{
    Turns *turns = g_new0(Turns, chart->scrolls.count + 1);
    bool changes = false;
    ARRAY_EACH (note, &chart->notes) {
        if (changes || note->scroll_index == PLAIN_TIME || !chart_sweeps_note(chart, note))
            continue;
        Turns *own = &turns[note->scroll_index];
        if (own->count == 0)
            *own = turns_of(&chart->scrolls.items[note->scroll_index]);
        changes = turns_back_within(own, note);
    }
    for (size_t i = 0; i < chart->scrolls.count; i++)
        ARRAY_FREE(&turns[i]);
    g_free(turns);
    return changes;
}
