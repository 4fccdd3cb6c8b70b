#include "formats/stepmania/stepmania.h"

#include <math.h>

#include "formats/stepmania/folder.h"
#include "formats/stepmania/notes.h"
#include "formats/stepmania/timing.h"

#define DEFAULT_VERSION 0.83
#define FIRST_VERSION_WITH_SPLIT_TIMING 0.7
#define LONGEST_TEXT 1000 // Each chart gets a copy of the song's.

typedef enum {
    TEXT_TITLE,
    TEXT_SUBTITLE,
    TEXT_ARTIST,
    TEXT_TITLE_ALT,
    TEXT_SUBTITLE_ALT,
    TEXT_ARTIST_ALT,
    TEXT_CREDIT,
    TEXT_MUSIC,
    TEXT_BACKGROUND,
    TEXT_SAMPLE_START,
    TEXT_VERSION,
    TEXT_ATTACKS,
    TEXT_SCRIPTS,
    TEXT_KEYSOUNDS,
    TEXT_GENRE,
    TEXT_ORIGIN,
    TEXT_TYPE,
    TEXT_DIFFICULTY,
    TEXT_METER,
    TEXT_COUNT
} TextTag;

static const char *const TEXT_TAGS[TEXT_COUNT] = {
    "TITLE",          "SUBTITLE",  "ARTIST",     "TITLETRANSLIT", "SUBTITLETRANSLIT",
    "ARTISTTRANSLIT", "CREDIT",    "MUSIC",      "BACKGROUND",    "SAMPLESTART",
    "VERSION",        "ATTACKS",   "FGCHANGES",  "KEYSOUNDS",     "GENRE",
    "ORIGIN",         "STEPSTYPE", "DIFFICULTY", "METER"};

// The tags of the song, or of one of its charts.
typedef struct {
    Span texts[TEXT_COUNT];
    StepTiming timing;
    Tag notes_tag;
    Span notes;
} Part;

typedef struct {
    bool is_ssc, cut_short;
    double version;
    Part common;
    ARRAY(Part) charts;
    StepKeysounds keysounds;
    TreeEntry *file;
    const char *audio, *background; // Files that stand in for the ones named, or NULL.
    double audio_offset_ms;
} Song;

static void read_tag(Part *part, const Tag *tag, bool is_ssc)
{
    if (step_timing_read(&part->timing, tag, is_ssc))
        return;
    for (int i = 0; i < TEXT_COUNT; i++)
        if (span_is(tag->name, TEXT_TAGS[i]))
            part->texts[i] = span_trim(tag->values);
}

// type:description:difficulty:meter:radar:data
static void read_sm_notes(Song *song, Tag tag)
{
    Span fields[6], rest = tag.values;
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        fields[i] = span_trim(span_take(&rest, TAG_SEPARATOR));
    if (!fields[5].start) {
        tally_add_in(&song->common.timing.skipped, tag.line, "#NOTES");
        return;
    }
    ARRAY_PUSH(&song->charts, (Part){.texts = {[TEXT_TYPE] = fields[0],
                                               [TEXT_CREDIT] = fields[1],
                                               [TEXT_DIFFICULTY] = fields[2],
                                               [TEXT_METER] = fields[3]},
                                     .notes_tag = tag,
                                     .notes = fields[5]});
}

static bool read_tags(Song *song, Bytes text, Import *import, Error *err)
{
    Part *part = &song->common;
    TagText rest = {text.data, text.data + text.size, 1};
    for (Tag tag; tag_take(&rest, &tag);) {
        bool is_notes = span_is(tag.name, "NOTES") || span_is(tag.name, "NOTES2");
        if (song->is_ssc && span_is(tag.name, "NOTEDATA")) {
            ARRAY_PUSH(&song->charts, (Part){0});
            part = &ARRAY_LAST(&song->charts);
        } else if (is_notes && part == &song->common) {
            read_sm_notes(song, tag);
        } else if (is_notes) {
            part->notes_tag = tag;
            part->notes = span_take(&tag.values, TAG_SEPARATOR);
            part = &song->common;
        } else {
            size_t before = step_timing_count(&part->timing);
            read_tag(part, &tag, song->is_ssc);
            size_t entries = step_timing_count(&part->timing);
            import->items += entries > before ? entries - before : 0;
            if (!import_check_entries(entries, err) || !import_within_limits(import, err))
                return false;
        }
        song->cut_short = tag.cut_short || part != &song->common;
        if (!import_check_charts(song->charts.count, err))
            return false;
    }
    return true;
}

static char *copy_text(Span text)
{
    if (span_length(text) > LONGEST_TEXT)
        text.end = text.start + LONGEST_TEXT;
    return tag_text(text);
}

// The words that are not empty, with spaces between.
static char *join_texts(const Part *part, const TextTag *tags, size_t count)
{
    GString *joined = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        g_autofree char *word = copy_text(part->texts[tags[i]]);
        g_string_append_printf(joined, "%s%s", joined->len > 0 && *word ? " " : "", word);
    }
    return g_string_free(joined, FALSE);
}

static Span own_or_common(const Song *song, const Part *part, TextTag tag)
{
    return span_is_empty(part->texts[tag]) ? song->common.texts[tag] : part->texts[tag];
}

static void describe(const Song *song, const Part *part, Chart *chart)
{
    const Part *common = &song->common;
    chart->title = join_texts(common, (TextTag[]){TEXT_TITLE, TEXT_SUBTITLE}, 2);
    chart->title_alt = join_texts(common, (TextTag[]){TEXT_TITLE_ALT, TEXT_SUBTITLE_ALT}, 2);
    if (!*chart->title && !*chart->title_alt) {
        g_free(chart->title);
        chart->title = step_folder_title(song->file);
    }
    chart->artist = copy_text(common->texts[TEXT_ARTIST]);
    chart->artist_alt = copy_text(common->texts[TEXT_ARTIST_ALT]);
    chart->author = copy_text(own_or_common(song, part, TEXT_CREDIT));
    chart->difficulty = join_texts(part, (TextTag[]){TEXT_TYPE, TEXT_DIFFICULTY, TEXT_METER}, 3);
    chart->source = copy_text(common->texts[TEXT_ORIGIN]);
    chart->tags = copy_text(common->texts[TEXT_GENRE]);
    if (span_leading_number(common->texts[TEXT_SAMPLE_START], &chart->preview_ms))
        chart->preview_ms = round(chart->preview_ms * 1000);
}

static void attach_media(const Song *song, const Part *part, Chart *chart)
{
    bool has_own_music = !span_is_empty(part->texts[TEXT_MUSIC]);
    chart->audio = copy_text(own_or_common(song, part, TEXT_MUSIC));
    chart->background = copy_text(song->common.texts[TEXT_BACKGROUND]);
    if (song->background)
        import_stand_in(chart, &chart->background, song->background);
    if (song->audio && !has_own_music)
        import_stand_in(chart, &chart->audio, song->audio);
    chart->audio_offset_ms = has_own_music ? step_folder_audio_offset_ms(song->file, chart->audio)
                                           : song->audio_offset_ms;
}

static void add_warnings(const Song *song, const Part *part, Chart *chart)
{
    Tally skipped = tally_sum(song->common.timing.skipped, part->timing.skipped);
    tally_warn(skipped, chart, "skipped-line", "entries that could not be read were skipped");
    if (!span_is_empty(own_or_common(song, part, TEXT_ATTACKS)))
        warnings_add(&chart->warnings, "attacks", NO_NOTE,
                     "#ATTACKS is left out, so notes may move otherwise than in StepMania");
    if (!span_is_empty(song->common.texts[TEXT_SCRIPTS]))
        warnings_add(&chart->warnings, "scripts", NO_NOTE,
                     "#FGCHANGES is left out, so notes may move otherwise than in StepMania");
    if (song->cut_short)
        import_warn_cut_short(chart, "a tag or a chart");
}

static bool add_chart(Song *song, Part *part, int lanes, Import *import, Error *err)
{
    Chart chart;
    chart_init(&chart);
    chart.lanes = lanes;
    if (!step_notes_read(&part->notes_tag, part->notes, &song->keysounds, &chart, err)) {
        chart_free(&chart);
        return false;
    }
    bool is_split = part->timing.has_entries && song->version >= FIRST_VERSION_WITH_SPLIT_TIMING;
    const StepTiming *timing = is_split ? &part->timing : &song->common.timing;
    step_timing_settle_ssc(&part->timing, song->version);
    step_timing_apply(timing, (timing->has_offset ? timing : &song->common.timing)->offset_s,
                      &chart);
    import->items += step_timing_count(timing);
    if (!timing->has_tempo)
        import_warn_default(&chart, "tempo in #BPMS", "60 BPM");
    describe(song, part, &chart);
    attach_media(song, part, &chart);
    add_warnings(song, part, &chart);
    return import_add(import, &chart, err) && import_within_limits(import, err);
}

static ReadResult add_charts(Song *song, Import *import, Error *err)
{
    size_t unplayable = 0;
    ARRAY_EACH (part, &song->charts) {
        if (!part->notes.start)
            continue;
        int lanes = step_lanes(part->texts[TEXT_TYPE], part->notes);
        unplayable += lanes == 0;
        if (lanes > 0 && !add_chart(song, part, lanes, import, err))
            return READ_BROKEN;
    }
    if (import->charts.count > 0)
        return READ_OK;
    error_write(err, "%s",
                unplayable > 0
                    ? "is for another game mode: it has no chart of 1 to 18 lanes to play"
                    : "has no #NOTES: it is cut short, or is not a StepMania song");
    return unplayable > 0 ? READ_OTHER_MODE : READ_BROKEN;
}

static void settle_song(Song *song)
{
    const Span *texts = song->common.texts;
    span_leading_number(texts[TEXT_VERSION], &song->version);
    if (song->is_ssc)
        step_timing_settle_ssc(&song->common.timing, song->version);
    else
        step_timing_settle_sm(&song->common.timing);
    g_autofree char *audio = copy_text(texts[TEXT_MUSIC]);
    g_autofree char *background = copy_text(texts[TEXT_BACKGROUND]);
    for (Span rest = texts[TEXT_KEYSOUNDS];
         !span_is_empty(rest) && song->keysounds.count < LIMIT_SOUNDS;)
        ARRAY_PUSH(&song->keysounds, span_trim(span_take(&rest, ',')));
    // In a folder of keysounds, the first audio file is not the song.
    if (song->keysounds.count == 0)
        song->audio = step_folder_choose(song->file, MEDIA_AUDIO, audio);
    song->background = step_folder_choose(song->file, MEDIA_PICTURE, background);
    song->audio_offset_ms =
        step_folder_audio_offset_ms(song->file, song->audio ? song->audio : audio);
}

static ReadResult import_song(Bytes text, bool is_ssc, Import *import, Error *err)
{
    Song song = {.is_ssc = is_ssc, .version = DEFAULT_VERSION, .file = import->file};
    ReadResult result = READ_BROKEN;
    if (read_tags(&song, text, import, err)) {
        settle_song(&song);
        result = add_charts(&song, import, err);
    }
    step_timing_free(&song.common.timing);
    ARRAY_EACH (part, &song.charts)
        step_timing_free(&part->timing);
    ARRAY_FREE(&song.charts);
    ARRAY_FREE(&song.keysounds);
    return result;
}

ReadResult stepmania_import_sm(Bytes text, Import *import, Error *err)
{
    return import_song(text, false, import, err);
}

ReadResult stepmania_import_ssc(Bytes text, Import *import, Error *err)
{
    return import_song(text, true, import, err);
}
