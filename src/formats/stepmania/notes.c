#include "formats/stepmania/notes.h"

#include <math.h>

#include "formats/import/samples.h"
#include "formats/stepmania/timing.h"

#define ROWS_PER_MEASURE (4 * ROWS_PER_BEAT)
#define NO_INDEX SIZE_MAX

typedef struct {
    Chart *chart;
    size_t latest[LIMIT_LANES];         // Each lane's last note in this layer.
    const char *latest_at[LIMIT_LANES]; // Where in the text each of those is.
    const char *first_open_head;        // Of the holds that never got a tail.
    const Tag *tag;
    const StepKeysounds *keysounds;
    SampleNames samples;
    Tally rolls, lifts, unlisted_sounds;
} Rows;

// One lane's character, and the index of the keysound after it, which is mostly empty.
typedef struct {
    const char *at;
    Span keysound;
} Cell;

static Cell take_cell(Span *row)
{
    Cell cell = {.at = row->start++};
    if (row->start < row->end && *row->start == '[') {
        row->start++;
        cell.keysound = span_take(row, ']');
    }
    return cell;
}

static size_t row_width(Span data)
{
    Span row = {0};
    while (span_is_empty(row) && data.start) {
        Span measure = span_take(&data, ',');
        row = span_take_line(&measure, &(size_t){0});
    }
    size_t width = 0;
    for (; !span_is_empty(row); width++)
        take_cell(&row);
    return width;
}

int step_lanes(Span type, Span data)
{
    static const struct {
        const char *name;
        int lanes;
    } TYPES[] = {
        {"dance-single", 4},   {"dance-solo", 6},      {"dance-threepanel", 3},
        {"dance-double", 8},   {"dance-couple", 8},    {"dance-routine", 8},
        {"pump-single", 5},    {"pump-halfdouble", 6}, {"pump-double", 10},
        {"pump-couple", 10},   {"pump-routine", 10},   {"kb7-single", 7},
        {"lights-cabinet", 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TYPES); i++)
        if (span_is(type, TYPES[i].name))
            return TYPES[i].lanes;
    size_t width = row_width(data);
    return width <= LIMIT_LANES ? (int)width : 0;
}

static Note *latest_note(Rows *rows, int lane)
{
    return rows->latest[lane] == NO_INDEX ? NULL : &rows->chart->notes.items[rows->latest[lane]];
}

// Called as a lane's latest note stops being so.
static void leave_note(Rows *rows, int lane)
{
    const Note *note = latest_note(rows, lane);
    if (note && note->kind == NOTE_HOLD && !note->has_tail &&
        (!rows->first_open_head || rows->latest_at[lane] < rows->first_open_head))
        rows->first_open_head = rows->latest_at[lane];
}

static bool find_keysound(Rows *rows, Cell cell, SampleUse *use)
{
    if (span_is_empty(cell.keysound))
        return false;
    double index = -1;
    span_finite(cell.keysound, &index);
    if (index < 0 || index >= (double)rows->keysounds->count ||
        span_is_empty(rows->keysounds->items[(size_t)index])) {
        step_tally(&rows->unlisted_sounds, rows->tag, cell.at, "#NOTES");
        return false;
    }
    *use = sample_names_use(&rows->samples, rows->keysounds->items[(size_t)index], 100);
    return true;
}

static void add_note(Rows *rows, Cell cell, double beat, int lane, NoteKind kind)
{
    Note note = note_make(beat, lane, kind), *latest = latest_note(rows, lane);
    SampleUse use;
    if (find_keysound(rows, cell, &use))
        chart_add_note_sound(rows->chart, &note, use);
    // A measure of over 192 lines puts several on one row, where the last stands.
    if (latest && latest->head.ms == beat) {
        *latest = note;
    } else {
        leave_note(rows, lane);
        rows->latest[lane] = rows->chart->notes.count;
        ARRAY_PUSH(&rows->chart->notes, note);
    }
    rows->latest_at[lane] = cell.at;
}

static void add_tail(Rows *rows, double beat, int lane)
{
    Note *head = latest_note(rows, lane);
    if (!head || head->kind != NOTE_HOLD || head->has_tail)
        return;
    if (beat > head->head.ms)
        note_set_tail(head, beat);
    else
        head->kind = NOTE_TAP;
}

static void read_row(Rows *rows, Span row, double beat)
{
    for (int lane = 0; lane < rows->chart->lanes && !span_is_empty(row); lane++) {
        Cell cell = take_cell(&row);
        char kind = *cell.at;
        SampleUse use;
        rows->rolls.count += kind == '4';
        rows->lifts.count += kind == 'L';
        if (kind == '1' || kind == 'L')
            add_note(rows, cell, beat, lane, NOTE_TAP);
        else if (kind == '2' || kind == '4')
            add_note(rows, cell, beat, lane, NOTE_HOLD);
        else if (kind == 'M' || kind == 'F')
            add_note(rows, cell, beat, lane, kind == 'M' ? NOTE_MINE : NOTE_FAKE);
        else if (kind == '3')
            add_tail(rows, beat, lane);
        else if (kind == 'K' && find_keysound(rows, cell, &use))
            import_add_sound(rows->chart, beat, use);
    }
}

static bool has_room(const Rows *rows)
{
    return rows->chart->notes.count <= LIMIT_NOTES;
}

static void read_measure(Rows *rows, Span measure, double first_row)
{
    size_t count = 0, line = 0;
    for (Span rest = measure; !span_is_empty(span_take_line(&rest, &line));)
        count++;
    for (size_t i = 0; i < count && has_room(rows); i++) {
        double row = nearbyint(first_row + (double)i * ROWS_PER_MEASURE / (double)count);
        read_row(rows, span_take_line(&measure, &line), row / ROWS_PER_BEAT);
    }
}

static void read_layer(Rows *rows, Span layer)
{
    for (int lane = 0; lane < LIMIT_LANES; lane++)
        rows->latest[lane] = NO_INDEX;
    double row = 0;
    while (layer.start && has_room(rows)) {
        Span measure = span_take(&layer, ',');
        if (span_is_empty(measure))
            continue;
        read_measure(rows, measure, row);
        row += ROWS_PER_MEASURE;
    }
    for (int lane = 0; lane < LIMIT_LANES; lane++)
        leave_note(rows, lane);
}

static Tally drop_open_holds(const Rows *rows)
{
    if (!rows->first_open_head)
        return (Tally){0};
    Chart *chart = rows->chart;
    size_t kept = 0;
    ARRAY_EACH (note, &chart->notes)
        if (note->kind != NOTE_HOLD || note->has_tail)
            chart->notes.items[kept++] = *note;
    Tally dropped = {chart->notes.count - kept, tag_line_at(rows->tag, rows->first_open_head),
                     "#NOTES"};
    chart->notes.count = kept;
    return dropped;
}

bool step_notes_read(const Tag *tag, Span data, const StepKeysounds *keysounds, Chart *chart,
                     Error *err)
{
    Rows rows = {.chart = chart, .tag = tag, .keysounds = keysounds, .samples.chart = chart};
    size_t layers = 0;
    for (; data.start && has_room(&rows); layers++)
        read_layer(&rows, span_take(&data, '&'));
    sample_names_free(&rows.samples);
    if (!import_check_notes(chart->notes.count, err))
        return false;
    tally_warn(drop_open_holds(&rows), chart, "skipped-note",
               "hold heads with no tail were dropped, as StepMania drops them");
    tally_warn(rows.rolls, chart, "rolls", "rolls are played as holds");
    tally_warn(rows.lifts, chart, "lifts", "lifts are played as taps");
    tally_warn(rows.unlisted_sounds, chart, "skipped-line",
               "sounds that #KEYSOUNDS does not list were skipped");
    if (layers > 1)
        warnings_add(&chart->warnings, "routine", NO_NOTE, "both players' notes are shown alike");
    return true;
}
