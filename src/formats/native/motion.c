#include <math.h>

#include "formats/native/reader.h"

static char *read_name(const Json *object, GHashTable *names)
{
    Json value = json_get(object, "name");
    char *name = g_strdup(json_string(value, NULL));
    void *other = NULL;
    if (name && g_hash_table_lookup_extended(names, name, NULL, &other))
        json_fail(&value, "\"%.80s\" is the name of %s[%d] already", name, object->parent->key,
                  GPOINTER_TO_INT(other));
    else if (name)
        g_hash_table_insert(names, name, GSIZE_TO_POINTER(object->index));
    return name;
}

static Scroll read_scroll(NativeReader *reader, const Json *object)
{
    native_expect(reader, object, OBJECT_SCROLL);
    Scroll scroll = {.name = read_name(object, reader->scroll_names)};
    scroll.initial_speed = json_number(json_get(object, "initial_speed"), 1);
    Json speeds = json_get(object, "speeds");
    native_count_entries(reader, &speeds);
    JSON_EACH (entry, &speeds) {
        native_expect(reader, &entry, OBJECT_SPEED);
        SpeedChange change = {.ms = native_moment(reader, &entry)};
        change.speed = json_number(json_get(&entry, "speed"), NAN);
        change.jump = json_number(json_get(&entry, "jump"), 0);
        ARRAY_PUSH(&scroll.speeds, change);
    }
    native_keyframes(reader, json_get(object, "zooms"), OBJECT_ZOOM, "zoom", &scroll.zooms);
    return scroll;
}

static void read_template_axis(NativeReader *reader, Json value, Channel *channel)
{
    if (cJSON_IsObject(value.node)) {
        native_expect(reader, &value, OBJECT_TEMPLATE_VALUE);
        channel->kind = CHANNEL_VALUE;
        native_curve(reader, json_need(&value, "value"), &channel->curve);
    } else if (value.node) {
        channel->kind = CHANNEL_VELOCITY;
        native_curve(reader, value, &channel->curve);
    }
}

static Template read_template(NativeReader *reader, const Json *object)
{
    static const char *const TYPES[] = {"relative", "absolute"};
    native_expect(reader, object, OBJECT_TEMPLATE);
    Template template = {.name = read_name(object, reader->template_names)};
    template.absolute = json_choice(json_get(object, "type"), TYPES, 2, 0) == 1;
    native_curve(reader, json_get(object, "speed"), &template.speed);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (axis != AXIS_Y)
            read_template_axis(reader, json_get(object, AXIS_NAMES[axis]), &template.axes[axis]);
    return template;
}

static void read_channel(NativeReader *reader, const Json *object, Channel *channel)
{
    native_expect(reader, object, OBJECT_CHANNEL);
    Json keys = json_get(object, "keys"), value = json_get(object, "value");
    Json velocity = json_get(object, "velocity"), start = json_get(object, "start");
    if (!!keys.node + !!value.node + !!velocity.node != 1)
        json_fail(object, "must have exactly one of \"keys\", \"value\" and \"velocity\"");
    if (keys.node && json_count(&keys) == 0)
        json_fail(&keys, "must have at least one keyframe");
    channel->kind = keys.node ? CHANNEL_KEYS : value.node ? CHANNEL_VALUE : CHANNEL_VELOCITY;
    if (velocity.node)
        channel->start = json_number(start, 0);
    native_keyframes(reader, keys, OBJECT_CHANNEL_KEY, "value", &channel->keys);
    native_curve(reader, value.node ? value : velocity, &channel->curve);
}

static void read_channels(NativeReader *reader, const Json *object, Channel *axes)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        Json channel = json_get(object, AXIS_NAMES[axis]);
        if (channel.node)
            read_channel(reader, &channel, &axes[axis]);
    }
}

static Track read_track(NativeReader *reader, const Json *object)
{
    native_expect(reader, object, OBJECT_TRACK);
    Track track = {0};
    Json lanes = json_need(object, "lanes");
    JSON_EACH (entry, &lanes) {
        int lane = native_lane(reader, entry);
        if (track.lanes >> lane & 1)
            json_fail(&entry, "lane %d is named twice", lane);
        track.lanes |= 1U << lane;
    }
    read_channels(reader, object, track.axes);
    return track;
}

void native_read_motion(NativeReader *reader, const Json *root)
{
    Chart *chart = reader->chart;
    Json scrolls = json_get(root, "scrolls");
    native_count(&scrolls, 0, LIMIT_SCROLLS, "scrolls");
    JSON_EACH (object, &scrolls)
        ARRAY_PUSH(&chart->scrolls, read_scroll(reader, &object));

    Json templates = json_get(root, "templates");
    native_count(&templates, 0, LIMIT_TEMPLATES, "templates");
    JSON_EACH (object, &templates)
        ARRAY_PUSH(&chart->templates, read_template(reader, &object));

    Json camera = json_get(root, "camera");
    chart->has_camera = camera.node != NULL;
    native_expect(reader, &camera, OBJECT_CAMERA);
    read_channels(reader, &camera, chart->camera);

    Json tracks = json_get(root, "tracks");
    native_count(&tracks, 0, LIMIT_LANES, "tracks");
    JSON_EACH (object, &tracks)
        ARRAY_PUSH(&chart->tracks, read_track(reader, &object));
}
