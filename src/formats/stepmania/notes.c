#include "formats/stepmania/notes.h"

#include <math.h>

#include "formats/stepmania/timing.h"

#define ROWS_PER_MEASURE (4 * ROWS_PER_BEAT)
#define NO_INDEX SIZE_MAX

typedef struct {
    Chart *chart;
    size_t latest[LIMIT_LANES]; // Each lane's last note in this layer.
    Tally rolls, lifts, keysounds;
} Rows;

// Takes one lane's character off a row, and the [keysound] after it.
static char take_cell(Span *row, Tally *keysounds)
{
    char cell = *row->start++;
    if (row->start < row->end && *row->start == '[') {
        span_take(row, ']');
        tally_add(keysounds, 0);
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
        take_cell(&row, &(Tally){0});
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

static void add_note(Rows *rows, double beat, int lane, NoteKind kind)
{
    Note *latest = latest_note(rows, lane);
    // A measure of over 192 lines puts several on one row, where the last stands.
    if (latest && latest->head.ms == beat) {
        *latest = note_make(beat, lane, kind);
        return;
    }
    rows->latest[lane] = rows->chart->notes.count;
    ARRAY_PUSH(&rows->chart->notes, note_make(beat, lane, kind));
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
        char cell = take_cell(&row, &rows->keysounds);
        rows->rolls.count += cell == '4';
        rows->lifts.count += cell == 'L';
        rows->keysounds.count += cell == 'K';
        if (cell == '1' || cell == 'L')
            add_note(rows, beat, lane, NOTE_TAP);
        else if (cell == '2' || cell == '4')
            add_note(rows, beat, lane, NOTE_HOLD);
        else if (cell == 'M' || cell == 'F')
            add_note(rows, beat, lane, cell == 'M' ? NOTE_MINE : NOTE_FAKE);
        else if (cell == '3')
            add_tail(rows, beat, lane);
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
}

static Tally drop_open_holds(Chart *chart)
{
    size_t kept = 0;
    ARRAY_EACH (note, &chart->notes)
        if (note->kind != NOTE_HOLD || note->has_tail)
            chart->notes.items[kept++] = *note;
    Tally dropped = {.count = chart->notes.count - kept};
    chart->notes.count = kept;
    return dropped;
}

bool step_notes_read(Span data, Chart *chart, Error *err)
{
    Rows rows = {.chart = chart};
    size_t layers = 0;
    for (; data.start && has_room(&rows); layers++)
        read_layer(&rows, span_take(&data, '&'));
    if (!import_check_notes(chart->notes.count, err))
        return false;
    tally_warn(drop_open_holds(chart), chart, "skipped-note",
               "hold heads with no tail were dropped, as StepMania drops them");
    tally_warn(rows.rolls, chart, "rolls", "rolls are played as holds");
    tally_warn(rows.lifts, chart, "lifts", "lifts are played as taps");
    tally_warn(rows.keysounds, chart, "keysounds", KEYSOUNDS_MESSAGE);
    if (layers > 1)
        warnings_add(&chart->warnings, "routine", NO_NOTE, "both players' notes are shown alike");
    return true;
}
