#include "export/portable.h"

#include <math.h>

#include "base/text.h"

void loss_add(Loss *loss, size_t note)
{
    if (loss->count++ == 0)
        loss->first = (uint32_t)note;
}

static void warn_of_source(const Portable *portable, Loss loss, const char *code,
                           const char *message)
{
    if (loss.count == 0)
        return;
    g_autofree char *more =
        loss.count > 1 ? g_strdup_printf(" and %zu more", loss.count - 1) : g_strdup("");
    warnings_add(portable->warnings, code, (int32_t)loss.first, "notes[%u] at %s%s: %s", loss.first,
                 text_clock_exact(portable->source->notes.items[loss.first].head.ms).text, more,
                 message);
}

void portable_warn(const Portable *portable, Loss loss, const char *code, const char *message)
{
    if (loss.count > 0)
        warn_of_source(portable, (Loss){loss.count, portable->source_notes.items[loss.first]}, code,
                       message);
}

void portable_warn_from(const Portable *portable, double ms, const char *code, const char *message)
{
    Loss loss = {0};
    for (size_t i = 0; i < portable->chart.notes.count && loss.count == 0; i++)
        if (portable->chart.notes.items[i].tail.ms >= ms)
            loss_add(&loss, i);
    portable_warn(portable, loss, code, message);
}

double portable_ms(const Portable *portable, double source_ms)
{
    return source_ms - portable->source->audio_offset_ms;
}

static void copy_keyframes(const Portable *portable, Keyframes *to, const Keyframes *from)
{
    ARRAY_EACH (key, from)
        ARRAY_PUSH(to, (Keyframe){portable_ms(portable, key->ms), key->value, key->ease});
}

static void copy_timing(Portable *portable)
{
    const Chart *source = portable->source;
    Chart *chart = &portable->chart;
    chart->tempo.first_beat_ms = portable_ms(portable, source->tempo.first_beat_ms);
    ARRAY_EACH (point, &source->tempo.points)
        ARRAY_PUSH(&chart->tempo.points, *point);
    ARRAY_EACH (meter, &source->meters)
        ARRAY_PUSH(&chart->meters, (Meter){portable_ms(portable, meter->ms), meter->beats});
    ARRAY_EACH (scroll, &source->scrolls) {
        Scroll copy = {.initial_speed = scroll->initial_speed};
        ARRAY_EACH (change, &scroll->speeds)
            ARRAY_PUSH(&copy.speeds, (SpeedChange){portable_ms(portable, change->ms), change->speed,
                                                   change->jump});
        copy_keyframes(portable, &copy.zooms, &scroll->zooms);
        ARRAY_PUSH(&chart->scrolls, copy);
    }
    copy_keyframes(portable, &chart->drifts, &source->drifts);
}

static NoteEnd portable_end(const Portable *portable, NoteEnd end)
{
    // Adding 0 turns -0 into 0.
    end.ms = round(portable_ms(portable, end.ms)) + 0.0;
    if (end.offset_kind == OFFSET_SYNC)
        end.anchor_ms = portable_ms(portable, end.anchor_ms);
    return end;
}

static void copy_notes(Portable *portable, bool with_mines)
{
    const Chart *source = portable->source;
    Loss fakes = {0}, mines = {0};
    for (size_t i = 0; i < source->notes.count; i++) {
        uint32_t index = source->time_order[i];
        Note note = source->notes.items[index];
        if (note.kind == NOTE_FAKE || (note.kind == NOTE_MINE && !with_mines)) {
            loss_add(note.kind == NOTE_FAKE ? &fakes : &mines, index);
            continue;
        }
        note.head = portable_end(portable, note.head);
        note.tail = portable_end(portable, note.tail);
        note.tail.ms = fmax(note.tail.ms, note.head.ms + note.has_tail);
        note.appear_ms = portable_ms(portable, note.appear_ms);
        note.sound_count = note.kind == NOTE_MINE ? 0 : note.sound_count;
        ARRAY_PUSH(&portable->chart.notes, note);
        ARRAY_PUSH(&portable->source_notes, index);
    }
    warn_of_source(portable, fakes, "lost-fakes", "fakes are left out");
    warn_of_source(portable, mines, "lost-mines", "mines are left out");
}

static bool has_axes(const Chart *chart, const NoteEnd *end)
{
    for (int axis = 0; end->template_index != NO_TEMPLATE && axis < AXIS_COUNT; axis++)
        if (chart->templates.items[end->template_index].axes[axis].kind != CHANNEL_NONE)
            return true;
    return false;
}

static void warn_of_space(const Portable *portable)
{
    const Chart *source = portable->source;
    uint32_t staged_lanes = source->has_camera ? UINT32_MAX : 0;
    ARRAY_EACH (track, &source->tracks)
        staged_lanes |= track->lanes;
    Loss axes = {0}, stage = {0};
    for (size_t i = 0; i < portable->chart.notes.count; i++) {
        const Note *note = &portable->chart.notes.items[i];
        if (has_axes(source, &note->head) || has_axes(source, &note->tail))
            loss_add(&axes, i);
        if (staged_lanes >> note->lane & 1)
            loss_add(&stage, i);
    }
    portable_warn(portable, axes, "lost-axes", "notes neither turn nor leave their lanes");
    portable_warn(portable, stage, "lost-stage", "the camera and the tracks stand still");
}

// Unlike portable_warn_from, it warns also of what comes after the last note.
static void warn_of_sound(const Portable *portable, double ms, const char *code,
                          const char *message)
{
    if (ms < INFINITY)
        portable_warn_from(portable, fmin(ms, portable->chart.last_ms), code, message);
}

static void warn_of_sounds(const Portable *portable)
{
    const Chart *source = portable->source;
    double first_ms = INFINITY, loud_ms = INFINITY;
    ARRAY_EACH (sound, &source->sounds) {
        first_ms = fmin(first_ms, portable_ms(portable, sound->ms));
        loud_ms = sound->use.volume > 1 ? fmin(loud_ms, portable_ms(portable, sound->ms)) : loud_ms;
    }
    ARRAY_EACH (note, &portable->chart.notes) {
        for (uint32_t i = 0; i < note->sound_count; i++) {
            first_ms = fmin(first_ms, note->head.ms);
            if (source->note_sounds.items[note->sound_first + i].volume > 1)
                loud_ms = fmin(loud_ms, note->head.ms);
        }
    }
    warn_of_sound(portable, loud_ms, "lost-volume", "volumes over 1 are lowered to 1");
    if (source->one_voice)
        warn_of_sound(portable, first_ms, "lost-voices",
                      "a sample that starts again does not cut its earlier voice");
}

bool portable_make(Portable *portable, const Chart *source, bool with_mines, Warnings *warnings,
                   Error *err)
{
    *portable = (Portable){.source = source, .warnings = warnings};
    Chart *chart = &portable->chart;
    chart_init(chart);
    chart->lanes = source->lanes;
    chart->window_low = source->window_low;
    chart->window_high = source->window_high;
    chart->templates = source->templates;
    chart->samples = source->samples;
    chart->note_sounds = source->note_sounds;
    copy_timing(portable);
    copy_notes(portable, with_mines);
    if (!chart_finish(chart, err)) {
        portable_free(portable);
        return false;
    }
    warn_of_space(portable);
    warn_of_sounds(portable);
    return true;
}

void portable_free(Portable *portable)
{
    Chart *chart = &portable->chart;
    const Chart none = {0};
    chart->templates = none.templates;
    chart->samples = none.samples;
    chart->note_sounds = none.note_sounds;
    chart_free(chart);
    ARRAY_FREE(&portable->source_notes);
}

int portable_percent(double volume)
{
    return (int)lround(100 * fmin(volume, 1));
}

void portable_append_line(GString *out, const char *text)
{
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        bool is_plain = !g_unichar_iscntrl(letter) && letter != 0x2028 && letter != 0x2029 &&
                        letter != 0xfffe && letter != 0xffff;
        g_string_append_unichar(out, is_plain ? letter : ' ');
    }
}
