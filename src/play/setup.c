#include "play/setup.h"

#include <math.h>

RunSetup run_setup_default(void)
{
    return (RunSetup){.rate = 1, .from_ms = -INFINITY, .to_ms = INFINITY};
}

bool run_setup_is_partial(const RunSetup *setup)
{
    return setup->from_ms != -INFINITY || setup->to_ms != INFINITY;
}

bool run_setup_sets_records(const RunSetup *setup)
{
    return !run_setup_is_partial(setup) && setup->lane_mod != LANES_SHUFFLED &&
           !setup->holds_as_taps;
}

// Stored replays depend on this sequence, so it is spelled out here: Knuth's 64-bit generator.
static void shuffle_lanes(uint8_t *lanes, int count, uint64_t state)
{
    for (int last = count - 1; last > 0; last--) {
        for (int round = 0; round < 2; round++)
            state = state * 6364136223846793005U + 1442695040888963407U;
        uint64_t chosen = (state >> 33) % (uint64_t)(last + 1);
        uint8_t moved = lanes[chosen];
        lanes[chosen] = lanes[last];
        lanes[last] = moved;
    }
}

void run_setup_map_lanes(const RunSetup *setup, int lanes, uint8_t *played_lane)
{
    uint8_t from[LIMIT_LANES], to[LIMIT_LANES];
    int count = 0;
    for (int lane = 0; lane < lanes; lane++) {
        played_lane[lane] = (uint8_t)lane;
        if (!(setup->fixed_lanes >> lane & 1))
            from[count++] = (uint8_t)lane;
    }
    for (int i = 0; i < count; i++)
        to[i] = from[setup->lane_mod == LANES_MIRRORED ? count - 1 - i : i];
    if (setup->lane_mod == LANES_SHUFFLED)
        shuffle_lanes(to, count, setup->shuffle_seed);
    for (int i = 0; i < count; i++)
        played_lane[from[i]] = to[i];
}

static bool scroll_is_steady(const Scroll *scroll)
{
    ARRAY_EACH (change, &scroll->speeds)
        if (change->jump != 0 || (!isnan(change->speed) && change->speed != 1))
            return false;
    ARRAY_EACH (zoom, &scroll->zooms)
        if (zoom->value != 1)
            return false;
    return scroll->initial_speed == 1;
}

static bool end_is_plain(const NoteEnd *end)
{
    return end->template_index == NO_TEMPLATE && end->nudge == 0;
}

bool chart_has_motion(const Chart *chart)
{
    ARRAY_EACH (scroll, &chart->scrolls)
        if (!scroll_is_steady(scroll))
            return true;
    ARRAY_EACH (note, &chart->notes)
        if (!end_is_plain(&note->head) || !end_is_plain(&note->tail) || note->drift_count > 0 ||
            note->appear_ms != -INFINITY)
            return true;
    return chart->has_camera || chart->tracks.count > 0;
}

bool run_setup_parse_rules(RunSetup *setup, const char *text, Error *err)
{
    g_auto(GStrv) words = g_strsplit(text, ":", 2);
    for (RuleSet set = 0; words[0] && set < RULE_SET_COUNT; set++) {
        if (g_ascii_strcasecmp(words[0], RULE_SET_NAMES[set]) != 0)
            continue;
        setup->rules = set;
        if (!words[1])
            return true;
        if (set != RULES_OSU)
            return error_set(err, "only osu takes a number, as in osu:8.5");
        OsuOptions *osu = &setup->osu;
        osu->has_od = text_parse_number(words[1], &osu->od) && osu->od >= 0 && osu->od <= OD_MAX;
        return osu->has_od ||
               error_set(err, "the OD must be a number from 0 to 10, not \"%s\"", words[1]);
    }
    return error_set(err, "must be notefall, osu, osu:OD, quaver or etterna, not \"%s\"", text);
}

ShortText run_setup_rules_name(const RunSetup *setup)
{
    bool has_od = setup->rules == RULES_OSU && setup->osu.has_od;
    ShortText name;
    g_snprintf(name.text, sizeof name.text, "%s%s%s", RULE_SET_NAMES[setup->rules],
               has_od ? ":" : "", has_od ? text_number(setup->osu.od).text : "");
    return name;
}
