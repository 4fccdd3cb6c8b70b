// Holds assets/chart.schema.json to the loader: the same keys, and the same verdicts.
#include <string.h>

#include "base/json.h"
#include "formats/native.h"
#include "formats/native/keys.h"
#include "support/testing.h"

#define SCHEMA "assets/chart.schema.json"

static const char *const DEFINITIONS[OBJECT_KIND_COUNT] = {
    [OBJECT_TEMPO] = "tempo",
    [OBJECT_METER] = "meter",
    [OBJECT_MOMENT] = "moment",
    [OBJECT_SCROLL] = "scroll",
    [OBJECT_SPEED] = "speed",
    [OBJECT_ZOOM] = "zoom",
    [OBJECT_TEMPLATE] = "template",
    [OBJECT_TEMPLATE_VALUE] = "template-value",
    [OBJECT_NOTE] = "note",
    [OBJECT_TAIL] = "tail",
    [OBJECT_DRIFT] = "drift",
    [OBJECT_NOTE_SOUND] = "note-sound",
    [OBJECT_SOUND] = "sound",
    [OBJECT_CAMERA] = "camera",
    [OBJECT_TRACK] = "track",
    [OBJECT_CHANNEL] = "channel",
    [OBJECT_CHANNEL_KEY] = "channel-key",
};

static char *contents(const char *path)
{
    char *text = NULL;
    require(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

TEST(the_keys_are_the_loaders)
{
    g_autofree char *text = contents(SCHEMA);
    cJSON *schema = cJSON_Parse(text);
    const cJSON *definitions = cJSON_GetObjectItem(schema, "definitions");
    for (int kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        const cJSON *object =
            kind == OBJECT_CHART ? schema : cJSON_GetObjectItem(definitions, DEFINITIONS[kind]);
        const cJSON *properties = cJSON_GetObjectItem(object, "properties");
        int count = 0;
        for (const char *const *key = NATIVE_KEYS[kind]; *key; key++, count++)
            if (!cJSON_GetObjectItemCaseSensitive(properties, *key))
                fail_test("the schema lacks \"%s\" in object kind %d", *key, kind);
        assert_int_equal(cJSON_GetArraySize(properties), count);
    }
    cJSON_Delete(schema);
}

static void add_variant(GPtrArray *variants, const char *sample, JsonSpan span, const char *value)
{
    g_ptr_array_add(
        variants, g_strdup_printf("%.*s%s%s", (int)(span.start - sample), sample, value, span.end));
}

// The sample with each of its values in turn replaced by others, and each key misspelt.
static GPtrArray *make_variants(const char *sample)
{
    static const char *const OTHERS[] = {"null", "true", "-1.5", "\"text\"", "[]", "{}"};
    GPtrArray *variants = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(variants, g_strdup(sample));
    ARRAY(JsonSpan) spans = {0};
    ARRAY_PUSH(&spans, json_span_root(sample, strlen(sample)));
    for (size_t i = 0; i < spans.count; i++) {
        for (JsonEntry entry = {0}; json_span_next(spans.items[i], &entry);) {
            ARRAY_PUSH(&spans, entry.value);
            for (size_t n = 0; n < G_N_ELEMENTS(OTHERS); n++)
                add_variant(variants, sample, entry.value, OTHERS[n]);
            if (entry.key.start)
                add_variant(variants, sample, entry.key, "\"misspelt\"");
        }
    }
    ARRAY_FREE(&spans);
    return variants;
}

// Returns the validator's complaints, which hold "<N.json>" for each variant that it refuses.
static char *run_validator(const GPtrArray *variants)
{
    char *folder = test_make_folder();
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, "/usr/bin/jsonschema", "--error-format", "<{file_name}>", NULL);
    for (unsigned i = 0; i < variants->len; i++) {
        g_autofree char *name = g_strdup_printf("%u.json", i);
        g_free(test_write_file(folder, name, variants->pdata[i]));
        g_strv_builder_add_many(words, "-i", name, NULL);
    }
    g_autofree char *schema = g_canonicalize_filename(SCHEMA, NULL);
    g_strv_builder_add(words, schema);
    g_auto(GStrv) command = g_strv_builder_end(words);
    char *complaints = NULL;
    require(g_spawn_sync(folder, command, NULL, 0, NULL, NULL, NULL, &complaints, NULL, NULL));
    test_remove_folder(folder);
    return complaints;
}

// The rules that relate one value to another, which a schema cannot state.
static bool is_beyond_a_schema(const char *message)
{
    static const char *const CAUSES[] = {
        "is named", "this chart has no", "needs a tempo", "later than",
        "beat 0",   "must start",        "turns back",    "greater x"};
    for (size_t i = 0; i < G_N_ELEMENTS(CAUSES); i++)
        if (strstr(message, CAUSES[i]))
            return true;
    return false;
}

static void the_verdicts_are_the_loaders(void **path)
{
    if (!g_file_test("/usr/bin/jsonschema", G_FILE_TEST_IS_EXECUTABLE)) {
        print_message("skipped: python3-jsonschema is not installed\n");
        skip();
    }
    g_autofree char *sample = contents(*path);
    g_autoptr(GPtrArray) variants = make_variants(sample);
    g_autofree char *complaints = run_validator(variants);
    assert_null(strstr(complaints, "<0.json>"));
    for (unsigned i = 0; i < variants->len; i++) {
        const char *text = variants->pdata[i];
        g_autofree char *mark = g_strdup_printf("<%u.json>", i);
        Chart chart;
        Error err = {"no error"};
        bool loads = native_read(text, strlen(text), &chart, &err) && chart.warnings.count == 0;
        bool conforms = !strstr(complaints, mark);
        if (loads != conforms && !(conforms && is_beyond_a_schema(err.message)))
            fail_test("the schema %s this, and the loader says: %s\n%s",
                      conforms ? "accepts" : "refuses", err.message, text);
        chart_free(&chart);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keys_are_the_loaders),
        cmocka_unit_test_prestate(the_verdicts_are_the_loaders, "tests/data/every-key.json"),
        cmocka_unit_test_prestate(the_verdicts_are_the_loaders, "tests/data/every-later-key.json"),
    };
    return cmocka_run_group_tests_name("schema", tests, NULL, NULL);
}
