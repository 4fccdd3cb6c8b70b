#include "author/edit/templates.h"

#include "author/edit/note_list.h"
#include "base/text.h"

static void append_points(GString *text, const Point *points, size_t count)
{
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(text, "%s[%s, %s]", i > 0 ? ", " : "", text_number(points[i].x).text,
                               text_number(points[i].y).text);
}

static Node *curve_value(NodePool *pool, const Curve *curve)
{
    const Point *points = curve->points.items;
    if (curve->points.count == 1)
        return node_number(pool, points->y);
    g_autoptr(GString) text = g_string_new("");
    if (curve->form == CURVE_LINES)
        append_points(text, points, curve->points.count);
    for (size_t i = 0; curve->form == CURVE_BEZIER && i < curve->points.count; i += 4) {
        append_points(g_string_append(text, i > 0 ? ", [" : "["), points + i, 4);
        g_string_append_c(text, ']');
    }
    return node_make(pool, "[%s]", text->str);
}

// The new value, in the layout of the old and with its spelling of whatever is the same.
static Node *written_over(Node *old, Node *value)
{
    if (node_kind(old) != NODE_LIST || node_kind(value) != NODE_LIST)
        return value;
    size_t count = node_count(value), head = 0;
    while (head < count && node_same(node_at(old, head), node_at(value, head)))
        head++;
    while (node_count(old) < count)
        old = node_insert(old, head, node_at(value, head));
    while (node_count(old) > count)
        old = node_with_at(old, head, NULL);
    for (size_t i = head; i < count; i++)
        old = node_with_at(old, i, written_over(node_at(old, i), node_at(value, i)));
    return old;
}

void templates_set_curve(Draft *draft, size_t template, Axis axis, ChannelKind kind,
                         const Curve *curve)
{
    Place place =
        draft_place("templates[%zu].%s", template, axis == AXIS_Y ? "speed" : AXIS_NAMES[axis]);
    Node *old = draft_get(draft, place.text), *value = NULL;
    bool wrapped = node_kind(old) == NODE_OBJECT;
    if (curve->points.count > 0)
        value =
            written_over(wrapped ? node_get(old, "value") : old, curve_value(draft->pool, curve));
    if (value && kind == CHANNEL_VALUE)
        value = node_with(wrapped ? old : node_make(draft->pool, "{}"), "value", value);
    draft_set(draft, place.text, value);
}

void templates_set_absolute(Draft *draft, size_t template, bool absolute)
{
    draft_set(draft, draft_place("templates[%zu].type", template).text,
              node_string(draft->pool, absolute ? "absolute" : "relative"));
}

static void add_named(Draft *draft, Node *template, const char *name)
{
    Node *unused = draft_unused_name(draft, "templates", name);
    draft_append(draft, "templates", node_with_at_place(template, "name", unused, 0));
}

void templates_add(Draft *draft, const Preset *preset)
{
    Curve curve = preset_curve(preset);
    Node *template = node_make(draft->pool, "{\"type\": \"relative\"}");
    add_named(draft, node_with(template, "speed", curve_value(draft->pool, &curve)), preset->name);
}

void templates_copy(Draft *draft, size_t template)
{
    const char *name = draft->chart->templates.items[template].name;
    add_named(draft, node_at(draft_get(draft, "templates"), template), name ? name : "copy");
}

static Node *without_template(Node *end)
{
    return node_with(node_with(node_with(end, "template", NULL), "offset_ms", NULL), "sync", NULL);
}

typedef struct {
    int32_t template;
    Node *name; // Its new one, or NULL if it is deleted.
} Renaming;

// `stand_in` is what is written for the deleted template.
static Node *end_renamed(Draft *draft, Node *end, int32_t index, const Renaming *renaming,
                         Node *stand_in)
{
    NodeKind form = node_kind(node_get(end, "template"));
    if (renaming->name)
        return index == renaming->template && form == NODE_STRING
                   ? node_with(end, "template", renaming->name)
                   : end;
    if (index == renaming->template)
        return node_with(without_template(end), "template", stand_in);
    return index > renaming->template && form == NODE_NUMBER
               ? node_with(end, "template", node_number(draft->pool, index - 1))
               : end;
}

static Node *renamed(Draft *draft, Node *note, const Note *read, const void *context)
{
    note = end_renamed(draft, note, read->head.template_index, context, NULL);
    if (!read->has_tail)
        return note;
    // With no key at all, a tail would take its head's.
    Node *none = node_get(note, "template") ? node_make(draft->pool, "false") : NULL;
    return node_with(
        note, "tail",
        end_renamed(draft, node_get(note, "tail"), read->tail.template_index, context, none));
}

static void rename_in_notes(Draft *draft, Renaming renaming)
{
    Selection notes = {0};
    for (uint32_t i = 0; i < draft->chart->notes.count; i++) {
        const Note *note = &draft->chart->notes.items[i];
        if (MAX(note->head.template_index, note->tail.template_index) >= renaming.template)
            ARRAY_PUSH(&notes, i);
    }
    note_list_rewrite(draft, &notes, renamed, &renaming);
    ARRAY_FREE(&notes);
}

void templates_rename(Draft *draft, size_t template, const char *name)
{
    Node *value = draft_name_entry(draft, "templates", template, name);
    rename_in_notes(draft, (Renaming){(int32_t) template, value});
}

void templates_delete(Draft *draft, size_t template)
{
    draft_remove(draft, "templates", template);
    rename_in_notes(draft, (Renaming){(int32_t) template, NULL});
}

typedef struct {
    Node *template; // NULL to take it away.
    Node *sync;     // NULL to leave it.
} Assignment;

static Node *assigned(G_GNUC_UNUSED Draft *draft, Node *note, G_GNUC_UNUSED const Note *read,
                      const void *context)
{
    const Assignment *assignment = context;
    if (!assignment->template)
        return without_template(note);
    note = node_with(note, "template", assignment->template);
    return assignment->sync
               ? node_with(node_with(note, "offset_ms", NULL), "sync", assignment->sync)
               : note;
}

void templates_assign(Draft *draft, const Selection *notes, int32_t template)
{
    Assignment assignment = {0};
    if (template != NO_TEMPLATE)
        assignment.template = note_reference(draft, "templates", (size_t) template);
    note_list_rewrite(draft, notes, assigned, &assignment);
}

void templates_sync(Draft *draft, const Selection *notes, int32_t template, uint32_t anchor)
{
    Assignment assignment = {note_reference(draft, "templates", (size_t) template),
                             moment_alone(draft->pool, node_at(draft_get(draft, "notes"), anchor))};
    note_list_rewrite(draft, notes, assigned, &assignment);
}
