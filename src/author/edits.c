#include "author/edits.h"

#include <stdlib.h>

#include "author/patch.h"
#include "base/text.h"

// The entries of the curve's list, a point or a segment each. Free them with g_strfreev.
static char **curve_entries(const Curve *curve)
{
    size_t size = curve->form == CURVE_BEZIER ? 4 : 1, count = curve->points.count / size;
    g_autoptr(GStrvBuilder) entries = g_strv_builder_new();
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GString) entry = g_string_new(size > 1 ? "[" : "");
        for (size_t n = 0; n < size; n++) {
            Point point = curve->points.items[i * size + n];
            g_string_append_printf(entry, "%s[%s, %s]", n > 0 ? ", " : "",
                                   text_number(point.x).text, text_number(point.y).text);
        }
        g_strv_builder_add(entries, g_string_append(entry, size > 1 ? "]" : "")->str);
    }
    return g_strv_builder_end(entries);
}

static char *curve_text(const Curve *curve)
{
    if (curve->points.count == 1)
        return g_strdup(text_number(curve->points.items[0].y).text);
    g_auto(GStrv) entries = curve_entries(curve);
    g_autofree char *joined = g_strjoinv(", ", entries);
    return g_strconcat("[", joined, "]", NULL);
}

// If the written curve has the same form and size, changes just the numbers that differ.
static bool rewrite_numbers(GString *text, JsonSpan written, const Curve *curve)
{
    g_autoptr(GString) changed = g_string_new("");
    size_t numbers = 0;
    int depth = 0;
    for (const char *at = written.start; at < written.end;) {
        if (*at != '-' && !g_ascii_isdigit(*at)) {
            depth += (*at == '[') - (*at == ']');
            g_string_append_c(changed, *at++);
            continue;
        }
        if (numbers == 2 * curve->points.count || depth != (curve->form == CURVE_BEZIER ? 3 : 2))
            return false;
        Point point = curve->points.items[numbers / 2];
        double wanted = numbers++ % 2 ? point.y : point.x;
        char *end = NULL;
        if (strtod(at, &end) == wanted)
            g_string_append_len(changed, at, end - at);
        else
            g_string_append(changed, text_number(wanted).text);
        at = end;
    }
    if (numbers < 2 * curve->points.count)
        return false;
    patch_replace(text, written, changed->str);
    return true;
}

static void rewrite_curve(GString *text, JsonSpan written, const Curve *curve)
{
    if (rewrite_numbers(text, written, curve))
        return;
    if (*written.start == '[' && curve->points.count > 1) {
        g_auto(GStrv) entries = curve_entries(curve);
        patch_refill(text, written, entries);
    } else {
        g_autofree char *value = curve_text(curve);
        patch_replace(text, written, value);
    }
}

void edit_set_curve(GString *text, size_t template, Axis axis, ChannelKind kind, const Curve *curve)
{
    const char *key = axis == AXIS_Y ? "speed" : AXIS_NAMES[axis];
    JsonSpan object = patch_find(text, "templates", template);
    JsonSpan written = json_span_member(object, key).value;
    if (curve->points.count == 0) {
        patch_remove(text, object, key);
    } else if (patch_is_given(written) && (*written.start == '{') == (kind == CHANNEL_VALUE)) {
        rewrite_curve(text, json_span_nearest(written, "value"), curve);
    } else {
        g_autofree char *bare = curve_text(curve);
        g_autofree char *wrapped = g_strdup_printf("{\"value\": %s}", bare);
        patch_set(text, object, key, kind == CHANNEL_VALUE ? wrapped : bare);
    }
}

void edit_set_absolute(GString *text, size_t template, bool absolute)
{
    patch_set(text, patch_find(text, "templates", template), "type",
              absolute ? "\"absolute\"" : "\"relative\"");
}

void edit_add_template(GString *text, const Chart *chart, const Preset *preset)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    ARRAY_EACH (template, &chart->templates)
        if (template->name)
            g_hash_table_add(taken, template->name);
    g_autoptr(GString) name = g_string_new(preset->name);
    for (int number = 2; g_hash_table_contains(taken, name->str); number++)
        g_string_printf(name, "%s-%d", preset->name, number);
    Curve curve = preset_curve(preset);
    g_autofree char *speed = curve_text(&curve);
    g_autofree char *value = g_strdup_printf(
        "{\"name\": \"%s\", \"type\": \"relative\", \"speed\": %s}", name->str, speed);
    patch_append(text, "templates", value);
}

typedef struct {
    const Selection *notes;
    size_t done;
    char *template; // As JSON, or NULL to take it away.
    char *sync;     // As JSON, or NULL to leave it.
} NoteChange;

static void change_note(GString *note, size_t index, void *context)
{
    NoteChange *change = context;
    if (change->done == change->notes->count || change->notes->items[change->done] != index)
        return;
    change->done++;
    if (change->sync || !change->template)
        patch_remove(note, patch_root(note), "offset_ms");
    if (change->template) {
        patch_set(note, patch_root(note), "template", change->template);
    } else {
        patch_remove(note, patch_root(note), "template");
        patch_remove(note, patch_root(note), "sync");
    }
    if (change->sync)
        patch_set(note, patch_root(note), "sync", change->sync);
}

// The template's name if it has one, since that outlasts a change of order.
static char *reference_to(const GString *text, int32_t template)
{
    if (template == NO_TEMPLATE)
        return NULL;
    JsonSpan name =
        json_span_member(patch_find(text, "templates", (size_t) template), "name").value;
    return patch_is_given(name) ? patch_text(name) : g_strdup_printf("%d", template);
}

void edit_assign(GString *text, const Selection *notes, int32_t template)
{
    g_autofree char *reference = reference_to(text, template);
    patch_each(text, "notes", change_note, &(NoteChange){.notes = notes, .template = reference});
}

void edit_sync(GString *text, const Selection *notes, int32_t template, uint32_t anchor)
{
    JsonSpan note = patch_find(text, "notes", anchor);
    const char *unit = patch_is_given(json_span_member(note, "beat").value) ? "beat" : "ms";
    g_autofree char *time = patch_text(json_span_member(note, unit).value);
    g_autofree char *sync = g_strdup_printf("{\"%s\": %s}", unit, time);
    g_autofree char *reference = reference_to(text, template);
    patch_each(text, "notes", change_note,
               &(NoteChange){.notes = notes, .template = reference, .sync = sync});
}
