#include "support/preview_rig.h"

const char RIG_CHART[] =
    "\xEF\xBB\xBF{\r\n"
    "  \"format\": 1, \"title\": \"Rig\", \"lanes\": 4, \"x_tool\": [1.50],\r\n"
    "  \"bpm\": [{\"beat\": 0, \"bpm\": 120}],\r\n"
    "  \"templates\": [\r\n"
    "    {\"name\": \"slow\", \"speed\": [[0, 0.5], [500, 0.5]]}\r\n"
    "  ],\r\n"
    "  \"notes\": [\r\n"
    "    {\"beat\": [10, 0, 1], \"lane\": 0, \"template\": \"slow\"},\r\n"
    "    {\"beat\": [10, 1, 2], \"lane\": 1},\r\n"
    "    {\"beat\": 20, \"lane\": 2, \"tail\": {\"beat\": 24}},\r\n"
    "    {\"ms\": 60000, \"lane\": 3}\r\n"
    "  ]\r\n"
    "}\r\n";

static void open_preview(PreviewRig *rig, ChartRequest request)
{
    rig->path = g_strdup(request.path);
    request.paused = true;
    request.start_ms = RIG_START_MS;
    request.speed = 1;
    game_open(&rig->app, (Request){.screen = SCREEN_PREVIEW, .chart = request});
    game_await_title(&rig->app, "* - paused at 0:04.800");
    rig->preview = ARRAY_LAST(&rig->app.stack.screens).self;
    rig->transport = &rig->preview->session.transport;
}

static void close_preview(PreviewRig *rig)
{
    app_close(&rig->app);
    g_free(rig->path);
}

int preview_rig_setup(void **state)
{
    PreviewRig *rig = *state = g_new0(PreviewRig, 1);
    rig->home = game_make_home();
    g_autofree char *path = test_write_file(rig->home, "chart.json", RIG_CHART);
    open_preview(rig, chart_request_make(path, 0));
    return 0;
}

int preview_rig_teardown(void **state)
{
    PreviewRig *rig = *state;
    close_preview(rig);
    test_remove_folder(rig->home);
    g_free(rig);
    return 0;
}

void preview_rig_reopen(PreviewRig *rig, ChartRequest request)
{
    close_preview(rig);
    open_preview(rig, request);
}

char *text_with(const char *text, const char *old, const char *new)
{
    GString *changed = g_string_new(text);
    require(g_string_replace(changed, old, new, 1) == 1);
    return g_string_free(changed, false);
}

static char *file_text(const PreviewRig *rig)
{
    char *text = NULL;
    require(g_file_get_contents(rig->path, &text, NULL, NULL));
    return text;
}

void preview_rig_save(PreviewRig *rig, const char *old, const char *new, const char *title)
{
    g_autofree char *before = file_text(rig);
    g_autofree char *after = text_with(before, old, new);
    require(g_file_set_contents(rig->path, after, -1, NULL));
    game_await_title(&rig->app, title);
}

void preview_rig_assert_file(const PreviewRig *rig, const char *text)
{
    g_autofree char *actual = file_text(rig);
    assert_string_equal(actual, text);
}

FrameNote preview_rig_drawn(const PreviewRig *rig, uint32_t note)
{
    ARRAY_EACH (drawn, &rig->preview->session.frame.notes)
        if (drawn->index == note)
            return *drawn;
    fail_test("notes[%u] is not on screen", note);
}
