#include "library/rating.h"

#include <math.h>

#define CHORD_GAP_MS 15.0  // Heads this close are struck in one movement.
#define CHORD_WEIGHT 0.6   // For each head of a chord but the first.
#define HOLDING_WEIGHT 0.3 // Added while another lane is held.
#define RELEASE_WEIGHT 0.3 // Added for a hold.
#define HANDS_MEMORY_S 3.0
#define FINGER_MEMORY_S 0.75
#define FINGER_SHARE 0.25
#define PEAK_POWER 4

// A rate of events in which older ones count for exponentially less.
typedef struct {
    double per_second;
    double ms;
} Load;

// Gives the mean of the load just before and just after, which is the true rate of even events.
static double load_add(Load *load, double ms, double weight, double memory_s)
{
    double before = load->per_second * exp(fmin(load->ms - ms, 0) / 1000 / memory_s);
    *load = (Load){before + weight / memory_s, ms};
    return (before + load->per_second) / 2;
}

static bool other_lane_held(const double held_until_ms[LIMIT_LANES], int lanes, const Note *note)
{
    for (int lane = 0; lane < lanes; lane++)
        if (lane != note->lane && held_until_ms[lane] > note->head.ms + CHORD_GAP_MS)
            return true;
    return false;
}

double rating_of_chart(const Chart *chart)
{
    Load hands = {0}, fingers[LIMIT_LANES] = {0};
    double held_until_ms[LIMIT_LANES];
    for (int lane = 0; lane < LIMIT_LANES; lane++)
        held_until_ms[lane] = -INFINITY;
    double chord_ms = -INFINITY, sum = 0, count = 0;

    for (size_t i = 0; i < chart->notes.count; i++) {
        const Note *note = &chart->notes.items[chart->time_order[i]];
        if (note->kind != NOTE_TAP && note->kind != NOTE_HOLD)
            continue;
        double ms = note->head.ms;
        bool in_chord = ms - chord_ms <= CHORD_GAP_MS;
        chord_ms = in_chord ? chord_ms : ms;
        double weight = (in_chord ? CHORD_WEIGHT : 1) +
                        (other_lane_held(held_until_ms, chart->lanes, note) ? HOLDING_WEIGHT : 0) +
                        (note->has_tail ? RELEASE_WEIGHT : 0);
        held_until_ms[note->lane] = note->tail.ms;

        // Times four, so that an even roll over four lanes loads fingers and hands alike.
        double finger = 4 * load_add(&fingers[note->lane], ms, 1, FINGER_MEMORY_S);
        double strain = (1 - FINGER_SHARE) * load_add(&hands, ms, weight, HANDS_MEMORY_S) +
                        FINGER_SHARE * finger;
        sum += pow(strain, PEAK_POWER);
        count++;
    }
    return count > 0 ? pow(sum / count, 1.0 / PEAK_POWER) : 0;
}
