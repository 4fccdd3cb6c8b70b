#include "author/model/moment.h"

#include <math.h>

#define MOST_PARTS_PLACED 192 // Beyond this, a time would fall on a beat by chance.
#define MOST_PARTS_MOVED 576  // Enough for the sum of any two snaps.
#define BEAT_SLACK 1e-8       // A beat worked back from its time is off by less.
#define TIME_SLACK_MS 1e-5

double moment_beat(Node *moment)
{
    Node *beat = node_get(moment, "beat");
    if (node_kind(beat) != NODE_LIST)
        return node_as_number(beat, NAN);
    return node_as_number(node_at(beat, 0), 0) +
           node_as_number(node_at(beat, 1), 0) / node_as_number(node_at(beat, 2), 1);
}

double moment_ms(Node *moment, const Tempo *tempo)
{
    double beat = moment_beat(moment);
    return isnan(beat) ? node_as_number(node_get(moment, "ms"), NAN) : tempo_ms_at(tempo, beat);
}

double moment_as_beat(Node *moment, const Tempo *tempo)
{
    double beat = moment_beat(moment);
    return isnan(beat) ? tempo_beat_at(tempo, moment_ms(moment, tempo)) : beat;
}

// The fewest parts to the beat that have a line within the slack of it, or 0.
static int parts_of(double beat, int most, double slack)
{
    double fraction = beat - floor(beat);
    for (int parts = 1; parts <= most; parts++)
        if (fabs(fraction * parts - round(fraction * parts)) <= slack * parts)
            return parts;
    return 0;
}

static Node *fraction_value(NodePool *pool, double beat, int parts)
{
    double steps = round(beat * parts), whole = floor(steps / parts) + 0.0;
    return node_make(pool, "[%.0f, %.0f, %d]", whole, fabs(steps - whole * parts), parts);
}

Node *moment_beat_value(NodePool *pool, double beat)
{
    int parts = parts_of(beat, MOST_PARTS_MOVED, BEAT_SLACK);
    return parts > 1 ? fraction_value(pool, beat, parts)
                     : node_number(pool, round(beat * 1e9) / 1e9);
}

// The new key takes the place of the one that goes.
static Node *with_unit(Node *moment, const char *key, const char *other, Node *value)
{
    moment = node_with_at_place(moment, key, value, node_place_of(moment, other));
    return node_get(moment, other) ? node_with(moment, other, NULL) : moment;
}

Node *moment_with_beat(NodePool *pool, Node *moment, double beat)
{
    if (fabs(moment_beat(moment) - beat) <= BEAT_SLACK)
        return moment;
    NodeKind form = node_kind(node_get(moment, "beat"));
    int parts = parts_of(beat, MOST_PARTS_MOVED, BEAT_SLACK);
    Node *value = NULL;
    if (form == NODE_LIST && parts == 1)
        value = fraction_value(pool, beat, 1);
    else if (form == NODE_NUMBER && parts > 0 && 16 % parts == 0)
        value = node_number(pool, round(beat * 16) / 16);
    else
        value = moment_beat_value(pool, beat);
    return with_unit(moment, "beat", "ms", value);
}

static Node *with_ms(NodePool *pool, Node *moment, double ms)
{
    return with_unit(moment, "ms", "beat", node_number(pool, round(ms * 1e6) / 1e6));
}

Node *moment_with_time(NodePool *pool, Node *moment, const Tempo *tempo, double ms)
{
    if (moment_ms(moment, tempo) == ms)
        return moment;
    if (tempo->points.count == 0)
        return with_ms(pool, moment, ms);
    double beat = tempo_beat_at(tempo, ms);
    int parts = parts_of(beat, MOST_PARTS_PLACED, TIME_SLACK_MS * tempo_bpm_at(tempo, ms) / 60000);
    if (parts > 0)
        return moment_with_beat(pool, moment, round(beat * parts) / parts);
    return isnan(moment_beat(moment)) ? with_ms(pool, moment, ms)
                                      : moment_with_beat(pool, moment, beat);
}

Node *moment_alone(NodePool *pool, Node *moment)
{
    const char *unit = node_get(moment, "beat") ? "beat" : "ms";
    return node_with(node_make(pool, "{}"), unit, node_get(moment, unit));
}

Node *moment_new(NodePool *pool, const Tempo *tempo, double ms)
{
    return moment_with_time(pool, node_make(pool, "{}"), tempo, ms);
}

Node *moment_shifted(NodePool *pool, Node *moment, MomentShift shift)
{
    if (!moment || (shift.beats == 0 && shift.from == shift.to))
        return moment;
    double beat = moment_as_beat(moment, shift.from) + shift.beats;
    return node_get(moment, "beat") && shift.to->points.count > 0
               ? moment_with_beat(pool, moment, beat)
               : with_ms(pool, moment, tempo_ms_at(shift.to, beat));
}
