#include "formats/native.h"

#include <string.h>

#include "support/testing.h"

#define HEAD "{'format':1,'lanes':4,'bpm':[{'beat':0,'bpm':120}],"
#define WITH(keys) HEAD keys ",'notes':[]}"
#define NOTE(keys) HEAD "'templates':[{'name':'a'}],'notes':[{" keys "}]}"

// Single quotes stand for double ones.
static bool read_quoted(const char *quoted, Chart *chart, Error *err)
{
    g_autofree char *text = g_strdelimit(g_strdup(quoted), "'", '"');
    return native_read(text, strlen(text), chart, err);
}

static Chart read_good(const char *quoted)
{
    Chart chart;
    Error err;
    assert_ok(read_quoted(quoted, &chart, &err), &err);
    return chart;
}

static void assert_refused(const char *quoted, const char *message)
{
    Chart chart;
    Error err;
    if (read_quoted(quoted, &chart, &err))
        fail_test("read in spite of \"%s\"", message);
    assert_contains(err.message, message);
}

TEST(beats_follow_the_tempo)
{
    Chart chart = read_good(
        "{'notes':[{'beat':[0,1,2],'lane':0},{'beat':3.5,'lane':1},{'beat':[5,0,1],'lane':2},"
        "{'ms':-7.5,'beat':null,'lane':3}],'format':1,'lanes':4,'title':'T','title_alt':'\\u66f2',"
        "'bpm':[{'beat':[0,0,1],'bpm':120},{'beat':[2,2,4],'bpm':60},{'beat':4,'bpm':80}],"
        "'meters':[{'beat':4,'beats':3}],'window':[-1,2],'artist':null}");
    const double times_ms[] = {250, 2250, 3500, -7.5};
    for (size_t i = 0; i < G_N_ELEMENTS(times_ms); i++)
        assert_near(chart.notes.items[i].head.ms, times_ms[i], 0);
    assert_near(chart.meters.items[0].ms, 2750, 0);
    assert_near(chart.window_high, 2, 0);
    assert_string_equal(chart.title_alt, "曲");
    assert_string_equal(chart.artist, "");
    assert_int_equal(chart.warnings.count, 0);
    chart_free(&chart);
}

TEST(ends_take_their_defaults)
{
    Chart chart =
        read_good(HEAD "'scrolls':[{},{'name':'b'}],'templates':[{},{'name':'t'}],'notes':["
                       "{'ms':0,'lane':0},"
                       "{'ms':0,'lane':1,'template':'t','sync':{'beat':2},'tail':{'ms':9}},"
                       "{'ms':0,'lane':2,'template':0,'scroll':'b','sync':{'ms':1},'offset_ms':5,"
                       "'kind':'mine','tail':{'ms':9,'template':false}}]}");
    const Note *notes = chart.notes.items;
    assert_int_equal(notes[0].scroll_index, 0);
    assert_int_equal(notes[1].scroll_index, PLAIN_TIME);
    assert_int_equal(notes[1].kind, NOTE_HOLD);
    assert_near(notes[1].head.anchor_ms, 1000, 0);
    assert_int_equal(notes[1].tail.template_index, 1);
    assert_int_equal(notes[1].tail.offset_kind, OFFSET_RIGID);
    assert_int_equal(notes[2].scroll_index, 1);
    assert_int_equal(notes[2].head.offset_kind, OFFSET_FIXED);
    assert_int_equal(notes[2].tail.template_index, NO_TEMPLATE);
    assert_int_equal(notes[2].tail.offset_kind, OFFSET_NONE);
    chart_free(&chart);
}

TEST(curves_and_channels_keep_their_forms)
{
    Chart chart = read_good(
        WITH("'templates':[{'type':'absolute','speed':[[[0,1],[1,1],[2,3],[3,3]]],'x':2,"
             "'roll':{'value':[[0,0],[5,90]]}}],'camera':{'y':{'velocity':1,'start':4}},"
             "'tracks':[{'lanes':[0,2],'yaw':{'keys':[{'ms':5,'value':1,'ease':'in-out'}]}}]"));
    const Template *template = chart.templates.items;
    assert_true(template->absolute);
    assert_int_equal(template->speed.form, CURVE_BEZIER);
    assert_int_equal(template->axes[AXIS_X].kind, CHANNEL_VELOCITY);
    assert_int_equal(template->axes[AXIS_ROLL].kind, CHANNEL_VALUE);
    assert_near(template->axes[AXIS_ROLL].curve.points.items[1].y, 90, 0);
    assert_near(chart.camera[AXIS_Y].start, 4, 0);
    assert_int_equal(chart.tracks.items[0].lanes, 5);
    assert_int_equal(chart.tracks.items[0].axes[AXIS_YAW].keys.items[0].ease, EASE_IN_OUT);
    chart_free(&chart);
}

TEST(unknown_keys_are_warnings)
{
    Chart chart = read_good(HEAD "'$schema':'s','x_tool':{'any':1},'colour':1,"
                                 "'notes':[{'ms':0,'lane':0,'x_id':1,'tempalte':0,'offset':1}]}");
    const Warning *warnings = chart.warnings.items;
    assert_int_equal(chart.warnings.count, 3);
    assert_string_equal(warnings[0].message, "colour: unknown key, ignored");
    assert_string_equal(warnings[1].message,
                        "notes[0].tempalte: unknown key, ignored; did you mean \"template\"?");
    assert_int_equal(warnings[1].note, 0);
    assert_contains(warnings[2].message, "\"offset_ms\"?");
    chart_free(&chart);
}

TEST(errors_name_their_place)
{
    static const char *const CASES[][2] = {
        {"[]", "is not a chart"},
        {"{'lanes':4,'notes':[]}", "format: is missing"},
        {"{'format':3,'notes':'new'}", "format 3, which needs a newer Notefall"},
        {"{'format':1,'lanes':4.5,'notes':[]}", "lanes: must be a whole number from 1 to 18"},
        {"{'format':1,'Lanes':4,'notes':[]}", "lanes: is missing"},
        {"{'format':1,'lanes':4}", "notes: is missing"},
        {"{'format':1,'lanes':1,'notes':[{'beat':1,'lane':0}]}", "notes[0].beat: needs a tempo"},
        {"{'format':1,'lanes':1,'bpm':[{'beat':1,'bpm':9}],'notes':[]}", "bpm[0]"},
        {NOTE("'ms':0,\n'lane':7"),
         "notes[0].lane: 7 does not exist; this chart has lanes 0 to 3 (line 2)"},
        {NOTE("'ms':0,'lane':256"), "notes[0].lane: 256 does not exist"},
        {NOTE("'ms':0,'lane':0.5"), "notes[0].lane: must be a whole number"},
        {NOTE("'ms':0,'lane':0,'lane':1"), "notes[0].lane: is given twice"},
        {NOTE("'lane':0"), "notes[0]: needs a time"},
        {NOTE("'ms':0,'beat':0,'lane':0"), "notes[0]: has both"},
        {NOTE("'ms':'0','lane':0"), "notes[0].ms: must be a number, not \"0\""},
        {NOTE("'ms':1e999,'lane':0"), "notes[0].ms: is beyond the limit"},
        {NOTE("'beat':[1,1,0],'lane':0"), "notes[0].beat: the c of"},
        {NOTE("'beat':[1,0.5,2],'lane':0"), "notes[0].beat[1]: must be a whole number"},
        {NOTE("'beat':1e308,'lane':0"), "notes[0]: is beyond the time limit"},
        {NOTE("'ms':0,'lane':0,'appear':{'beat':-1e308}"), "notes[0].appear"},
        {NOTE("'ms':0,'lane':0,'template':'b'"), "template: no template is named \"b\""},
        {NOTE("'ms':0,'lane':0,'template':-1"), "notes[0].template: -1 does not exist"},
        {NOTE("'ms':0,'lane':0,'template':true"), "must be a name or an index"},
        {NOTE("'ms':0,'lane':0,'scroll':1"), "notes[0].scroll: 1 does not exist"},
        {NOTE("'ms':0,'lane':0,'kind':'roll'"), "\"mine\" or \"fake\", not \"roll\""},
        {NOTE("'ms':0,'lane':0,'tail':5"), "notes[0].tail: must be a moment"},
        {NOTE("'ms':5,'lane':0,\n\n'tail':{'ms':5}"), "(line 3)"},
        {NOTE("'ms':0,'lane':0,'drift':[{'ms':0}]"), "notes[0].drift[0].shift_ms: is missing"},
        {HEAD "'notes':[null]}", "notes[0]: cannot be null"},
        {WITH("'scrolls':[{'name':'a'},{'name':'a'}]"), "scrolls[1].name: \"a\" is the name of"},
        {WITH("'templates':[{'speed':[]}]"), "templates[0].speed: must be a curve"},
        {WITH("'templates':[{'speed':[[0,1],[2]]}]"), "templates[0].speed[1]: must be a point"},
        {WITH("'templates':[{'speed':[[[0,1],[2,1]]]}]"), "speed[0]: must be a segment"},
        {WITH("'camera':{'x':{'value':1,'velocity':1}}"), "camera.x: must have exactly one"},
        {WITH("'tracks':[{'lanes':[1,1]}]"), "tracks[0].lanes[1]: lane 1 is named twice"},
        {WITH("'window':[0]"), "window: must be [low, high]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_refused(CASES[i][0], CASES[i][1]);
}

TEST(a_list_past_its_limit_is_refused_unread)
{
    static const struct {
        const char *before, *after, *message;
        size_t count;
    } CASES[] = {
        {"'notes':[", "]}", "notes, over the limit", LIMIT_NOTES + 1},
        {"'scrolls':[", "]}", "scrolls, over the limit", LIMIT_SCROLLS + 1},
        {"'templates':[", "]}", "templates, over the limit", LIMIT_TEMPLATES + 1},
        {"'templates':[{'speed':[", "]}]}", "segments, over the limit", LIMIT_SEGMENTS + 2},
        {"'scrolls':[{'speeds':[", "]}]}", "entries, over the limit", LIMIT_ENTRIES + 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GString) text = g_string_new(HEAD);
        g_string_append(text, CASES[i].before);
        for (size_t n = 0; n < CASES[i].count; n++)
            g_string_append(text, n > 0 ? ",0" : "0");
        assert_refused(g_string_append(text, CASES[i].after)->str, CASES[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(beats_follow_the_tempo),
        cmocka_unit_test(ends_take_their_defaults),
        cmocka_unit_test(curves_and_channels_keep_their_forms),
        cmocka_unit_test(unknown_keys_are_warnings),
        cmocka_unit_test(errors_name_their_place),
        cmocka_unit_test(a_list_past_its_limit_is_refused_unread),
    };
    return cmocka_run_group_tests_name("native", tests, NULL, NULL);
}
