#include "formats/bms/lanes.h"

#include "formats/import/samples.h"

#define KEYS 20
#define NO_TAP SIZE_MAX
#define SECOND_SIDE 10
#define KEY_SCRATCH 6
#define KEY_SIX 8
#define KEY_SEVEN 9

// Two ids with one file stay two samples: that is how a chart lets a sound overlap itself.
static bool find_sample(BmsChart *bms, int id, SampleUse *use)
{
    Span file = bms->header->tables[TABLE_WAV][id];
    if (span_is_empty(file))
        return false;
    if (bms->samples[id] == 0) {
        ARRAY_PUSH(&bms->chart.samples, g_strndup(file.start, span_length(file)));
        bms->samples[id] = (uint32_t)bms->chart.samples.count;
    }
    *use = (SampleUse){bms->samples[id] - 1, 1};
    return true;
}

void bms_add_sound(BmsChart *bms, double beat, int id)
{
    SampleUse use;
    if (find_sample(bms, id, &use))
        import_add_sound(&bms->chart, beat, use);
}

// Lists the key of each lane, from the left.
static void lay_out(const BmsObjects *objects, bool is_pms, int *keys, Chart *chart)
{
    static const int PMS[] = {1, 2, 3, 4, 5, 12, 13, 14, 15};
    static const int SIDE[] = {1, 2, 3, 4, 5, KEY_SIX, KEY_SEVEN};
    if (is_pms) {
        memcpy(keys, PMS, sizeof PMS);
        chart->lanes = G_N_ELEMENTS(PMS);
        return;
    }
    int per_side = 5;
    bool is_double = false;
    ARRAY_EACH (object, objects) {
        per_side = object->key % SECOND_SIDE >= KEY_SIX ? 7 : per_side;
        is_double = is_double || object->key > SECOND_SIDE;
    }
    keys[chart->lanes++] = KEY_SCRATCH;
    for (int i = 0; i < per_side * (1 + is_double); i++)
        keys[chart->lanes++] = SIDE[i % per_side] + SECOND_SIDE * (i / per_side);
    if (is_double)
        keys[chart->lanes++] = SECOND_SIDE + KEY_SCRATCH;
    chart->scratch = 1U | (uint32_t)is_double << (chart->lanes - 1);
}

// What stands at one place in a lane: of each kind, the object that was written last, or NULL.
typedef struct {
    double beat;
    const BmsObject *of[OBJECT_HIDDEN + 1];
} Place;

typedef struct {
    BmsChart *bms;
    int lane;
    int end_id; // #LNOBJ, or -1.
    const BmsObject *next, *end;
    size_t last_tap; // The lane's last note but for mines, if that is a tap; else NO_TAP.
    Tally unpaired;
} Lane;

static bool take_place(Lane *lane, Place *place)
{
    if (lane->next == lane->end)
        return false;
    *place = (Place){.beat = lane->next->beat};
    for (; lane->next < lane->end && lane->next->beat == place->beat; lane->next++)
        place->of[lane->next->kind] = lane->next;
    return true;
}

static void add_note(Lane *lane, const BmsObject *head, NoteKind kind)
{
    Chart *chart = &lane->bms->chart;
    Note note = note_make(head->beat, lane->lane, kind);
    SampleUse use;
    if (kind != NOTE_MINE && find_sample(lane->bms, head->id, &use))
        chart_add_note_sound(chart, &note, use);
    if (kind == NOTE_TAP)
        lane->last_tap = chart->notes.count;
    ARRAY_PUSH(&chart->notes, note);
}

// Makes the last tap a hold, and drops the mines that have come since.
static void end_last_tap(Lane *lane, double beat)
{
    Chart *chart = &lane->bms->chart;
    chart->notes.count = lane->last_tap + 1;
    Note *note = &ARRAY_LAST(&chart->notes);
    note->kind = NOTE_HOLD;
    note_set_tail(note, beat);
    lane->last_tap = NO_TAP;
}

static bool is_end_mark(const Lane *lane, const BmsObject *tap)
{
    return tap && tap->id == lane->end_id;
}

// Takes a long note and all within it. If it never ends, takes nothing and returns false.
static bool add_long_note(Lane *lane, Place start)
{
    Lane ahead = *lane;
    Place end;
    do {
        if (!take_place(&ahead, &end))
            return false;
    } while (!end.of[OBJECT_LONG] && !is_end_mark(lane, end.of[OBJECT_TAP]));

    const BmsObject *head = start.of[OBJECT_LONG], *covered = start.of[OBJECT_TAP];
    if (covered && covered->id != head->id && !is_end_mark(lane, covered))
        bms_add_sound(lane->bms, start.beat, covered->id);
    for (Place within; take_place(lane, &within) && within.beat < end.beat;)
        if (within.of[OBJECT_TAP])
            bms_add_sound(lane->bms, within.beat, within.of[OBJECT_TAP]->id);
    add_note(lane, head, NOTE_TAP);
    end_last_tap(lane, end.beat);
    return true;
}

static void add_lane(Lane *lane)
{
    for (Place place; take_place(lane, &place);) {
        const BmsObject *tap = place.of[OBJECT_TAP];
        if (place.of[OBJECT_LONG] && add_long_note(lane, place))
            continue;
        if (place.of[OBJECT_LONG])
            tally_add_in(&lane->unpaired, place.of[OBJECT_LONG]->line, "a channel of long notes");
        if (is_end_mark(lane, tap) && lane->last_tap != NO_TAP)
            end_last_tap(lane, place.beat);
        else if (is_end_mark(lane, tap))
            tally_add_in(&lane->unpaired, tap->line, "an #LNOBJ");
        else if (tap)
            add_note(lane, tap, NOTE_TAP);
        else if (place.of[OBJECT_MINE])
            add_note(lane, place.of[OBJECT_MINE], NOTE_MINE);
    }
}

static int compare_objects(const void *first, const void *second)
{
    const BmsObject *a = first, *b = second;
    return a->key != b->key ? a->key - b->key : COMPARE(a->beat, b->beat);
}

// Such as 17, the old "free zone", or the second side's scratch in a .pms.
static void warn_of_other_keys(const BmsObjects *objects, const int *keys, Chart *chart)
{
    uint32_t played = 0;
    for (int i = 0; i < chart->lanes; i++)
        played |= 1U << keys[i];
    Tally others = {0};
    ARRAY_EACH (object, objects)
        if (object->kind != OBJECT_HIDDEN && !(played >> object->key & 1))
            tally_add_in(&others, object->line, "a channel that has no lane");
    tally_warn(others, chart, "skipped-note", "notes outside the lanes were skipped");
}

void bms_add_notes(BmsChart *bms, BmsObjects *objects, bool is_pms)
{
    int keys[LIMIT_LANES];
    lay_out(objects, is_pms, keys, &bms->chart);
    warn_of_other_keys(objects, keys, &bms->chart);
    ARRAY_SORT(objects, compare_objects);
    size_t starts[KEYS + 1] = {0};
    ARRAY_EACH (object, objects)
        starts[object->key + 1]++;
    for (int key = 0; key < KEYS; key++)
        starts[key + 1] += starts[key];

    Span mark = bms->header->texts[BMS_LNOBJ];
    int end_id = span_length(mark) >= 2 ? bms_pair(mark.start, bms->header->base) : -1;
    Tally unpaired = {0};
    for (int i = 0; i < bms->chart.lanes && objects->count > 0; i++) {
        Lane lane = {.bms = bms,
                     .lane = i,
                     .end_id = end_id,
                     .last_tap = NO_TAP,
                     .next = objects->items + starts[keys[i]],
                     .end = objects->items + starts[keys[i] + 1]};
        add_lane(&lane);
        unpaired = tally_sum(unpaired, lane.unpaired);
    }
    tally_warn(unpaired, &bms->chart, "skipped-note", "long notes with only one end were dropped");
}
