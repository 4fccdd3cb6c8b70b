#include "store/replay.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/json.h"
#include "base/text.h"
#include "store/osr.h"

#define REPLAY_BYTES_LIMIT (256 * MIB)
// Keys may go down in the lead-in before the first note, and come up after the last.
#define EVENT_TIME_LIMIT_MS (2 * LIMIT_TIME_MS)

static const char *const LANE_MOD_NAMES[LANE_MOD_COUNT] = {"none", "mirror", "shuffle"};

static double read_between(Json value, double least, double most, double fallback)
{
    double number = json_number(value, fallback);
    if (!value.node || (number >= least && number <= most))
        return number;
    json_fail(&value, "%s is past the limit: it must be from %s to %s", text_number(number).text,
              text_number(least).text, text_number(most).text);
    return fallback;
}

static double read_time(Json value, double fallback)
{
    return read_between(value, -EVENT_TIME_LIMIT_MS, EVENT_TIME_LIMIT_MS, fallback);
}

static uint32_t read_unsigned(Json value)
{
    return (uint32_t)read_between(value, 0, UINT32_MAX, 0);
}

static RunSetup read_setup(const Json *root)
{
    Json format = json_need(root, "format");
    int version = json_integer(format, 1, INT_MAX, REPLAY_FORMAT);
    if (version > REPLAY_FORMAT)
        json_fail(&format, "%d is from a newer Notefall; this one reads replay format %d", version,
                  REPLAY_FORMAT);
    Json rules = json_get(root, "rules");
    version = json_integer(rules, 1, INT_MAX, RULES_VERSION);
    // Keys are kept raw, so those played under older rules are simply judged by today's.
    if (version > RULES_VERSION)
        json_fail(&rules, "it was played under rules version %d; this Notefall judges by %d",
                  version, RULES_VERSION);

    RunSetup setup = run_setup_default();
    setup.rate = read_between(json_get(root, "rate"), RATE_MIN, RATE_MAX, setup.rate);
    setup.from_ms = read_time(json_get(root, "from_ms"), setup.from_ms);
    Json to = json_get(root, "to_ms");
    setup.to_ms = read_time(to, setup.to_ms);
    if (setup.to_ms < setup.from_ms)
        json_fail(&to, "must not come before from_ms");
    setup.lane_mod = (LaneMod)json_choice(json_get(root, "lane_mod"), LANE_MOD_NAMES,
                                          LANE_MOD_COUNT, LANES_AS_WRITTEN);
    setup.shuffle_seed = read_unsigned(json_get(root, "shuffle_seed"));
    setup.fixed_lanes = read_unsigned(json_get(root, "fixed_lanes"));
    setup.motion_off = json_bool(json_get(root, "motion_off"), false);
    setup.holds_as_taps = json_bool(json_get(root, "holds_as_taps"), false);
    setup.stopped_ms = read_time(json_get(root, "stopped_ms"), NAN);
    setup.stopped = !isnan(setup.stopped_ms);
    setup.osu.mods = read_unsigned(json_get(root, "osu_mods"));
    Json rule_set = json_get(root, "rule_set");
    Error err;
    if (!run_setup_parse_rules(&setup, json_string(rule_set, RULE_SET_NAMES[0]), &err))
        json_fail(&rule_set, "%s", err.message);
    return setup;
}

static void check_hash(const Json *root, const Chart *chart)
{
    Json value = json_get(root, "hash");
    const char *hash = json_string(value, NULL);
    if (hash && g_ascii_strcasecmp(hash, chart_hash(chart).hex) != 0)
        json_fail(&value, "this replay is of another chart, or the notes have changed since");
}

static KeyEvent read_event(const Json *event, int lanes, double earliest_ms)
{
    if (json_count(event) != 3)
        json_fail(event, "must be [song_ms, lane, 1 for down or 0 for up]");
    double ms = read_time(json_at(event, 0), 0);
    int lane = json_integer(json_at(event, 1), INT_MIN, INT_MAX, 0);
    bool down = json_integer(json_at(event, 2), 0, 1, 0);
    if (lane < 0 || lane >= lanes)
        json_fail(event, "lane %d does not exist; this chart has lanes 0 to %d", lane, lanes - 1);
    if (round_event_time(ms) < round_event_time(earliest_ms))
        json_fail(event, "%s ms comes after %s ms; events must be in time order",
                  text_number(ms).text, text_number(earliest_ms).text);
    return (KeyEvent){ms, (uint8_t)lane, down};
}

static bool read_osr(const char *bytes, size_t size, const Chart *chart, RunSetup *setup,
                     KeyEvents *events, Error *err)
{
    Osr osr;
    if (!osr_read(&osr, bytes, size, err) || !osr_read_keys(&osr, chart, events, err))
        return false;
    *setup = osr.setup;
    return true;
}

bool replay_read(const char *text, size_t size, const Chart *chart, RunSetup *setup,
                 KeyEvents *events, Error *err)
{
    *events = (KeyEvents){0};
    if (osr_is_one(text, size))
        return read_osr(text, size, chart, setup, events, err);
    JsonFile file;
    Json root = json_open(&file, text, size, err);
    *setup = read_setup(&root);
    check_hash(&root, chart);
    Json list = json_need(&root, "events");
    KeyEvent last = {.ms = -EVENT_TIME_LIMIT_MS};
    JSON_EACH (event, &list) {
        last = read_event(&event, chart->lanes, last.ms);
        ARRAY_PUSH(events, last);
    }
    if (json_close(&file))
        return true;
    ARRAY_FREE(events);
    return false;
}

bool replay_load(const char *path, const Chart *chart, RunSetup *setup, KeyEvents *events,
                 Error *err)
{
    *events = (KeyEvents){0};
    Bytes bytes;
    if (!file_read(path, REPLAY_BYTES_LIMIT, &bytes, err))
        return false;
    bool read = replay_read(bytes.data, bytes.size, chart, setup, events, err);
    bytes_free(&bytes);
    return read || error_prefix(err, "%s", path);
}

bool replay_load_run(const char *path, const Chart *chart, Run *run, Error *err)
{
    RunSetup setup;
    KeyEvents events;
    if (!replay_load(path, chart, &setup, &events, err))
        return false;
    run_replay(run, chart, setup, &events);
    ARRAY_FREE(&events);
    return true;
}

static void read_counts(const Json *owner, uint32_t *counts, Grade end)
{
    Json all = json_need(owner, "counts");
    for (Grade grade = 0; grade < end; grade++)
        counts[grade] = read_unsigned(json_need(&all, GRADE_NAMES[grade]));
}

static void read_record(const Json *recorded, OsuRecord *record)
{
    g_strlcpy(record->player, json_string(json_get(recorded, "player"), ""), sizeof record->player);
    record->score = read_unsigned(json_need(recorded, "score"));
    record->max_combo = read_unsigned(json_need(recorded, "max_combo"));
    record->holds_twice = json_bool(json_get(recorded, "holds_twice"), false);
    read_counts(recorded, record->counts, GRADE_MINE);
}

// The first release did not say which plays were practice: it took any mod for that.
static bool was_practice(const RunSetup *setup)
{
    return !run_setup_sets_records(setup) || setup->lane_mod != LANES_AS_WRITTEN ||
           setup->motion_off;
}

static Play read_play(const Json *root)
{
    Play play = {.setup = read_setup(root), .od = NAN};
    g_strlcpy(play.hash.hex, json_string(json_need(root, "hash"), ""), sizeof play.hash.hex);
    Json result = json_need(root, "result");
    play.title = g_strdup(json_string(json_get(&result, "title"), ""));
    play.artist = g_strdup(json_string(json_get(&result, "artist"), ""));
    play.difficulty = g_strdup(json_string(json_get(&result, "difficulty"), ""));
    play.played_at = (int64_t)read_between(json_need(&result, "played_at"), 0, 1e11, 0);
    play.practice = json_bool(json_get(&result, "practice"), was_practice(&play.setup));
    play.pauses = read_unsigned(json_get(&result, "pauses"));
    play.score = read_unsigned(json_need(&result, "score"));
    play.totals.max_combo = read_unsigned(json_need(&result, "max_combo"));
    read_counts(&result, play.totals.counts, GRADE_COUNT);
    play_derive_figures(&play);
    Json recorded = json_get(root, "recorded");
    play.imported = recorded.node;
    if (play.imported)
        read_record(&recorded, &play.record);
    return play;
}

static bool parse_play(Bytes bytes, Play *play, Error *err)
{
    if (osr_is_one(bytes.data, bytes.size)) {
        Osr osr;
        *play = (Play){.od = NAN};
        if (!osr_read(&osr, bytes.data, bytes.size, err))
            return false;
        osr_describe(&osr, play);
        return true;
    }
    JsonFile file;
    Json root = json_open(&file, bytes.data, bytes.size, err);
    *play = read_play(&root);
    return json_close(&file);
}

bool replay_load_play(const char *path, Play *play, Error *err)
{
    Bytes bytes;
    *play = (Play){0};
    if (!file_read(path, REPLAY_BYTES_LIMIT, &bytes, err))
        return false;
    bool read = parse_play(bytes, play, err);
    bytes_free(&bytes);
    play->replay_path = g_strdup(path);
    if (!read)
        play_free(play);
    return read || error_prefix(err, "%s", path);
}

bool replay_judge(const char *path, const Chart *chart, JudgedPlay *judged, Error *err)
{
    Run run;
    if (!replay_load_run(path, chart, &run, err))
        return false;
    *judged = play_judge(&run, 0);
    judged->whole.replay_path = g_strdup(path);
    run_free(&run);
    return true;
}

static bool fixes_lanes(const RunSetup *setup)
{
    return setup->fixed_lanes && setup->lane_mod != LANES_AS_WRITTEN;
}

static void append_setup(GString *out, const RunSetup *setup)
{
    g_string_append_printf(out, "  \"rate\": %s,\n", text_number(setup->rate).text);
    if (isfinite(setup->from_ms))
        g_string_append_printf(out, "  \"from_ms\": %s,\n", text_number(setup->from_ms).text);
    if (isfinite(setup->to_ms))
        g_string_append_printf(out, "  \"to_ms\": %s,\n", text_number(setup->to_ms).text);
    if (setup->lane_mod != LANES_AS_WRITTEN)
        g_string_append_printf(out, "  \"lane_mod\": \"%s\",\n", LANE_MOD_NAMES[setup->lane_mod]);
    if (setup->lane_mod == LANES_SHUFFLED)
        g_string_append_printf(out, "  \"shuffle_seed\": %" PRIu32 ",\n", setup->shuffle_seed);
    if (fixes_lanes(setup))
        g_string_append_printf(out, "  \"fixed_lanes\": %" PRIu32 ",\n", setup->fixed_lanes);
    if (setup->motion_off)
        g_string_append(out, "  \"motion_off\": true,\n");
    if (setup->holds_as_taps)
        g_string_append(out, "  \"holds_as_taps\": true,\n");
    if (setup->stopped)
        g_string_append_printf(out, "  \"stopped_ms\": %s,\n", text_number(setup->stopped_ms).text);
    if (setup->rules != RULES_NOTEFALL)
        g_string_append_printf(out, "  \"rule_set\": \"%s\",\n", run_setup_rules_name(setup).text);
    if (setup->osu.mods)
        g_string_append_printf(out, "  \"osu_mods\": %" PRIu32 ",\n", setup->osu.mods);
}

static void append_counts(GString *out, const uint32_t *counts, Grade end)
{
    g_string_append(out, "\"counts\": ");
    for (Grade grade = 0; grade < end; grade++)
        g_string_append_printf(out, "%s\"%s\": %" PRIu32, grade == 0 ? "{" : ", ",
                               GRADE_NAMES[grade], counts[grade]);
    g_string_append_c(out, '}');
}

void replay_append_figures(GString *out, const Play *play)
{
    g_string_append_printf(out,
                           "\"score\": %" PRIu32 ", \"accuracy\": %s, \"max_combo\": %" PRIu32 ", ",
                           play->score, text_number(play->accuracy).text, play->totals.max_combo);
    append_counts(out, play->totals.counts, GRADE_COUNT);
}

void replay_append_lamp(GString *out, const Play *play)
{
    const char *quote = play->lamp == LAMP_NONE ? "" : "\"";
    g_string_append_printf(out, "\"lamp\": %s%s%s, \"failed_ms\": %s", quote,
                           *quote ? LAMP_NAMES[play->lamp] : "null", quote,
                           isfinite(play->failed_ms) ? text_number(play->failed_ms).text : "null");
}

void replay_append_record(GString *out, const OsuRecord *record)
{
    g_string_append(out, "\"recorded\": {\"player\": ");
    text_append_json(out, record->player);
    g_string_append_printf(out, ", \"score\": %" PRIu32 ", \"max_combo\": %" PRIu32 ", ",
                           record->score, record->max_combo);
    append_counts(out, record->counts, GRADE_MINE);
    g_string_append_printf(out, ", \"holds_twice\": %s}", record->holds_twice ? "true" : "false");
}

static void append_result(GString *out, const Play *play)
{
    g_string_append(out, "  \"result\": {\n    \"title\": ");
    text_append_json(out, play->title);
    g_string_append(out, ", \"artist\": ");
    text_append_json(out, play->artist);
    g_string_append(out, ", \"difficulty\": ");
    text_append_json(out, play->difficulty);
    g_string_append_printf(
        out, ",\n    \"played_at\": %" PRId64 ", \"practice\": %s, \"pauses\": %" PRIu32 ",\n    ",
        play->played_at, play->practice ? "true" : "false", play->pauses);
    replay_append_figures(out, play);
    g_string_append(out, "\n  },\n");
    if (!play->imported)
        return;
    g_string_append(out, "  ");
    replay_append_record(out, &play->record);
    g_string_append(out, ",\n");
}

// A reader of format 1 would pass over these keys, and judge the play wrongly.
static int least_format(const RunSetup *setup)
{
    return setup->holds_as_taps || setup->stopped || fixes_lanes(setup) ? 2 : 1;
}

bool replay_save(const char *path, const Play *play, const KeyEvents *events, Error *err)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_string_printf(out, "{\n  \"format\": %d,\n  \"rules\": %d,\n  \"hash\": \"%s\",\n",
                    least_format(&play->setup), RULES_VERSION, play->hash.hex);
    append_setup(out, &play->setup);
    append_result(out, play);
    g_string_append(out, "  \"events\": [");
    ARRAY_EACH (event, events)
        g_string_append_printf(out, "%s\n    [%s, %d, %d]", event == events->items ? "" : ",",
                               text_number(event->ms).text, event->lane, event->down);
    g_string_append(out, "\n  ]\n}\n");
    return file_write_atomic(path, out->str, out->len, err);
}
