#include "chart/validate.h"

#include <glib.h>
#include <math.h>

#include "base/text.h"

#define BEYOND_TIME "is beyond the time limit of 24 hours"
#define BEYOND_SIZE "is beyond the size limit of 1e15"

static bool time_fits(double ms)
{
    return fabs(ms) <= LIMIT_TIME_MS;
}

static bool size_fits(double value)
{
    return fabs(value) <= LIMIT_TAPE;
}

// Nested places are joined with nothing between them: "scrolls[1]" + ".zooms[4]: ...".
#define error_within(err, format, ...) error_set((err), format "%s", __VA_ARGS__, (err)->message)

static bool validate_keyframes(const Keyframe *keys, size_t count, Error *err)
{
    for (size_t i = 0; i < count; i++) {
        if (!time_fits(keys[i].ms))
            return error_set(err, "[%zu]: " BEYOND_TIME, i);
        if (!size_fits(keys[i].value))
            return error_set(err, "[%zu]: " BEYOND_SIZE, i);
    }
    return true;
}

static bool validate_axes(const Channel *axes, const char *velocity_key, Error *err)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const Channel *channel = &axes[axis];
        if (!size_fits(channel->start))
            return error_set(err, ".%s.start: " BEYOND_SIZE, AXIS_NAMES[axis]);
        if (!curve_validate(&channel->curve, err))
            return error_within(err, ".%s%s", AXIS_NAMES[axis],
                                channel->kind == CHANNEL_VALUE ? ".value" : velocity_key);
        if (!validate_keyframes(channel->keys.items, channel->keys.count, err))
            return error_within(err, ".%s.keys", AXIS_NAMES[axis]);
    }
    return true;
}

static bool validate_scroll(const Scroll *scroll, Error *err)
{
    if (!isfinite(scroll->initial_speed))
        return error_set(err, ".initial_speed: must be a finite number");
    for (size_t i = 0; i < scroll->speeds.count; i++) {
        const SpeedChange *change = &scroll->speeds.items[i];
        if (!time_fits(change->ms))
            return error_set(err, ".speeds[%zu]: " BEYOND_TIME, i);
        if (isinf(change->speed) || !isfinite(change->jump))
            return error_set(err, ".speeds[%zu]: is beyond the tape limit of 1e15", i);
    }
    return validate_keyframes(scroll->zooms.items, scroll->zooms.count, err) ||
           error_within(err, "%s", ".zooms");
}

static bool validate_template(const Template *template, Error *err)
{
    if (!curve_validate(&template->speed, err))
        return error_within(err, "%s", ".speed");
    return validate_axes(template->axes, "", err);
}

static bool validate_end(const Chart *chart, const NoteEnd *end, Error *err)
{
    if (!time_fits(end->ms))
        return error_set(err, ": " BEYOND_TIME);
    if (end->template_index < NO_TEMPLATE || end->template_index >= (int32_t)chart->templates.count)
        return error_set(err, ".template: %d does not exist; this chart has %zu templates",
                         end->template_index, chart->templates.count);
    if (end->offset_kind == OFFSET_SYNC && !time_fits(end->anchor_ms))
        return error_set(err, ".sync: " BEYOND_TIME);
    if (!size_fits(end->anchor_ms))
        return error_set(err, ".offset_ms: " BEYOND_SIZE);
    return size_fits(end->nudge) || error_set(err, ".nudge: " BEYOND_SIZE);
}

static bool validate_sample_use(const Chart *chart, SampleUse use, Error *err)
{
    if (use.sample >= chart->samples.count)
        return error_set(err, ".sample: %u does not exist; this chart has %zu samples", use.sample,
                         chart->samples.count);
    if (!(use.volume >= 0))
        return error_set(err, ".volume: must be 0 or more, not %g", use.volume);
    return size_fits(use.volume) || error_set(err, ".volume: " BEYOND_SIZE);
}

static bool validate_sound(const Chart *chart, const TimedSound *sound, Error *err)
{
    return time_fits(sound->ms) ? validate_sample_use(chart, sound->use, err)
                                : error_set(err, ": " BEYOND_TIME);
}

static bool validate_note_parts(const Chart *chart, const Note *note, Error *err)
{
    if (note->lane >= chart->lanes)
        return error_set(err, ".lane: %d does not exist; this chart has lanes 0 to %d", note->lane,
                         chart->lanes - 1);
    if (note->scroll_index < PLAIN_TIME ||
        note->scroll_index >= (int32_t)MAX(chart->scrolls.count, 1))
        return error_set(err, ".scroll: %d does not exist; this chart has %zu scrolls",
                         note->scroll_index, chart->scrolls.count);
    if (note->kind == NOTE_HOLD && !note->has_tail)
        return error_set(err, ".kind: a hold needs a tail");
    if (note->kind == NOTE_TAP && note->has_tail)
        return error_set(err, ".kind: a tap cannot have a tail");
    if (note->appear_ms != -INFINITY && !time_fits(note->appear_ms))
        return error_set(err, ".appear: " BEYOND_TIME);
    if (!validate_end(chart, &note->head, err))
        return false;
    if (note->has_tail && !validate_end(chart, &note->tail, err))
        return error_within(err, "%s", ".tail");
    if (note->has_tail && !(note->tail.ms > note->head.ms))
        return error_set(err, ".tail: must be later than its head, but %s ms is not after %s ms",
                         text_number(note->tail.ms).text, text_number(note->head.ms).text);
    for (uint32_t i = 0; i < note->sound_count; i++)
        if (!validate_sample_use(chart, chart->note_sounds.items[note->sound_first + i], err))
            return error_within(err, "%s", ".sound");
    return note->drift_count == 0 ||
           validate_keyframes(chart->drifts.items + note->drift_first, note->drift_count, err) ||
           error_within(err, "%s", ".drift");
}

bool validate_note(const Chart *chart, size_t index, Error *err)
{
    return validate_note_parts(chart, &chart->notes.items[index], err) ||
           error_within(err, "notes[%zu]", index);
}

static bool validate_stage(const Chart *chart, Error *err)
{
    if (!validate_axes(chart->camera, ".velocity", err))
        return error_within(err, "%s", "camera");
    uint32_t taken = 0;
    for (size_t i = 0; i < chart->tracks.count; i++) {
        const Track *track = &chart->tracks.items[i];
        if (track->lanes == 0)
            return error_set(err, "tracks[%zu].lanes: must name at least one lane", i);
        if (track->lanes >> chart->lanes)
            return error_set(err,
                             "tracks[%zu].lanes: %d does not exist; this chart has lanes 0 to %d",
                             i, g_bit_nth_msf(track->lanes, -1), chart->lanes - 1);
        if (track->lanes & taken)
            return error_set(err, "tracks[%zu].lanes: lane %d is on another track already", i,
                             g_bit_nth_lsf(track->lanes & taken, -1));
        taken |= track->lanes;
        if (!validate_axes(track->axes, ".velocity", err))
            return error_within(err, "tracks[%zu]", i);
    }
    return true;
}

static void count_axes(const Channel *axes, size_t *entries, size_t *segments)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        *entries += axes[axis].keys.count;
        *segments += curve_segment_count(&axes[axis].curve);
    }
}

bool validate_counts(const Chart *chart, Error *err)
{
    size_t entries = chart->drifts.count, segments = 0;
    ARRAY_EACH (scroll, &chart->scrolls)
        entries += scroll->speeds.count + scroll->zooms.count;
    ARRAY_EACH (template, &chart->templates) {
        segments += curve_segment_count(&template->speed);
        count_axes(template->axes, &entries, &segments);
    }
    ARRAY_EACH (track, &chart->tracks)
        count_axes(track->axes, &entries, &segments);
    count_axes(chart->camera, &entries, &segments);

    const struct {
        const char *what;
        size_t count, limit;
    } counts[] = {
        {"notes", chart->notes.count, LIMIT_NOTES},
        {"speed and keyframe entries", entries, LIMIT_ENTRIES},
        {"scrolls", chart->scrolls.count, LIMIT_SCROLLS},
        {"templates", chart->templates.count, LIMIT_TEMPLATES},
        {"curve segments", segments, LIMIT_SEGMENTS},
        {"samples", chart->samples.count, LIMIT_SAMPLES},
        {"sounds", chart->sounds.count, LIMIT_SOUNDS},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
        if (counts[i].count > counts[i].limit)
            return error_set(err, "has %zu %s, over the limit of %zu", counts[i].count,
                             counts[i].what, counts[i].limit);
    return true;
}

static bool validate_header(const Chart *chart, Error *err)
{
    if (chart->lanes < 1 || chart->lanes > LIMIT_LANES)
        return error_set(err, "lanes: must be 1 to %d, not %d", LIMIT_LANES, chart->lanes);
    if (chart->scratch >> chart->lanes)
        return error_set(err, "scratch: %d does not exist; this chart has lanes 0 to %d",
                         g_bit_nth_msf(chart->scratch, -1), chart->lanes - 1);
    if (chart->od < 0 || chart->od > 10)
        return error_set(err, "od: must be 0 to 10, not %g", chart->od);
    if (!(chart->window_low <= 0 && chart->window_high >= 0))
        return error_set(err, "window: must contain 0, as [-0.25, 1.1] does");
    if (!size_fits(chart->window_low) || !size_fits(chart->window_high))
        return error_set(err, "window: " BEYOND_SIZE);
    if (!time_fits(chart->audio_offset_ms))
        return error_set(err, "audio_offset_ms: " BEYOND_TIME);
    if (!time_fits(chart->tempo.first_beat_ms))
        return error_set(err, "first_beat_ms: " BEYOND_TIME);
    if (!isnan(chart->preview_ms) && !time_fits(chart->preview_ms))
        return error_set(err, "preview_ms: " BEYOND_TIME);
    for (size_t i = 0; i < chart->meters.count; i++) {
        const Meter *meter = &chart->meters.items[i];
        if (!time_fits(meter->ms))
            return error_set(err, "meters[%zu]: " BEYOND_TIME, i);
        if (!(meter->beats >= 0 && size_fits(meter->beats)))
            return error_set(err, "meters[%zu].beats: must be 0 or more, not %g", i, meter->beats);
    }
    return true;
}

bool validate_all_but_notes(const Chart *chart, Error *err)
{
    if (!validate_counts(chart, err) || !validate_header(chart, err))
        return false;
    for (size_t i = 0; i < chart->scrolls.count; i++)
        if (!validate_scroll(&chart->scrolls.items[i], err))
            return error_within(err, "scrolls[%zu]", i);
    for (size_t i = 0; i < chart->templates.count; i++)
        if (!validate_template(&chart->templates.items[i], err))
            return error_within(err, "templates[%zu]", i);
    for (size_t i = 0; i < chart->sounds.count; i++)
        if (!validate_sound(chart, &chart->sounds.items[i], err))
            return error_within(err, "sounds[%zu]", i);
    return validate_stage(chart, err);
}

static bool tape_fits(const Scroll *scroll, double first_ms, double last_ms)
{
    double speed = scroll->initial_speed;
    double ms = scroll->speeds.count > 0 ? fmin(scroll->speeds.items[0].ms, 0) : 0;
    double position = 0;
    bool fits = size_fits(speed * fmin(first_ms - ms, 0));
    ARRAY_EACH (change, &scroll->speeds) {
        position += speed * (change->ms - ms);
        fits = fits && size_fits(position) && size_fits(position + change->jump);
        position += change->jump;
        ms = change->ms;
        speed = isnan(change->speed) ? speed : change->speed;
    }
    // The speeds that hold for ever at either end are followed for at least 1 ms.
    return fits && size_fits(scroll->initial_speed) &&
           size_fits(position + speed * fmax(last_ms - ms, 1));
}

bool validate_tape_lengths(const Chart *chart, Error *err)
{
    for (size_t i = 0; i < chart->scrolls.count; i++)
        if (!tape_fits(&chart->scrolls.items[i], chart->first_ms, chart->last_ms))
            return error_set(err, "scrolls[%zu]: runs beyond the tape limit of 1e15", i);
    return true;
}
