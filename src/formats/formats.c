#include "formats/formats.h"

#include <glib.h>
#include <string.h>

#include "base/json.h"
#include "base/json_syntax.h"
#include "formats/bms/bms.h"
#include "formats/import/packed.h"
#include "formats/malody.h"
#include "formats/native.h"
#include "formats/osu/osu.h"
#include "formats/quaver/quaver.h"
#include "formats/stepmania/stepmania.h"

// A small zip can claim to hold any amount, and can even hold itself.
#define LIMIT_PACK_DEPTH 2
#define LIMIT_PACK_FILES 100000
#define LIMIT_PACK_BYTES (4096 * MIB) // Of loose charts, unpacked.

static const Format FORMATS[] = {
    {".json", NULL, NULL, GAME_NOTEFALL, CHARSET_UTF8},
    {".osu", ".osz", osu_import, GAME_OSU, CHARSET_UTF8},
    {".osu", ".olz", osu_import, GAME_OSU, CHARSET_UTF8},
    {".qua", ".qp", quaver_import, GAME_QUAVER, CHARSET_UTF8},
    {".sm", NULL, stepmania_import_sm, GAME_STEPMANIA, CHARSET_UTF8},
    {".ssc", NULL, stepmania_import_ssc, GAME_STEPMANIA, CHARSET_UTF8},
    {".mc", ".mcz", malody_import, GAME_MALODY, CHARSET_UTF8},
    {".bms", NULL, bms_import, GAME_BMS, CHARSET_SHIFT_JIS},
    {".bme", NULL, bms_import, GAME_BMS, CHARSET_SHIFT_JIS},
    {".bml", NULL, bms_import, GAME_BMS, CHARSET_SHIFT_JIS},
    {".pms", NULL, bms_import_pms, GAME_BMS, CHARSET_SHIFT_JIS},
};
#define EXTENSIONS                                                                                 \
    ".json, .osu, .osz, .olz, .qua, .qp, .sm, .ssc, .smzip, .mc, .mcz, .bms, .bme, .bml, .pms or " \
    ".zip"

bool formats_can_unpack(const char *path, Error *err)
{
    static const char *const OTHERS[] = {".rar", ".7z",     ".lzh",   ".tar",
                                         ".tgz", ".tar.gz", ".tar.xz"};
    for (size_t i = 0; i < G_N_ELEMENTS(OTHERS); i++)
        if (file_has_extension(path, OTHERS[i]))
            return error_set(err, "must be unpacked first; only zips are read in place");
    return true;
}

static bool is_pack(const char *path)
{
    return file_has_extension(path, ".zip") || file_has_extension(path, ".smzip") ||
           !formats_can_unpack(path, &(Error){0});
}

static bool is_archive_of(const Format *format, const char *path)
{
    return format && format->archive_extension &&
           file_has_extension(path, format->archive_extension);
}

static const Format *find_format(const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if (file_has_extension(path, FORMATS[i].extension) || is_archive_of(&FORMATS[i], path))
            return &FORMATS[i];
    return NULL;
}

bool formats_recognise(const char *path)
{
    return find_format(path) || is_pack(path);
}

bool formats_is_archive(const char *path)
{
    return is_archive_of(find_format(path), path) || is_pack(path);
}

bool formats_is_native(const char *path)
{
    const Format *format = find_format(path);
    return format ? !format->importer : !is_pack(path);
}

const char *formats_superseded_by(const char *path)
{
    return file_has_extension(path, ".sm") ? ".ssc" : NULL;
}

// Song folders hold other programs' JSON too, which is not a chart gone wrong.
static bool is_other_json(Bytes text)
{
    JsonFile file;
    Json root = json_open(&file, text.data, text.size, &(Error){0});
    bool other = !file.failed && !json_get(&root, "notes").node && !json_get(&root, "lanes").node;
    json_close(&file);
    return other;
}

static ReadResult read_native(const TreeEntry *file, ChartSet *charts, Error *err)
{
    Bytes text;
    if (!import_read_file(file, &text, err))
        return READ_BROKEN;
    ReadResult result = READ_BROKEN;
    Chart chart;
    // A file with an unknown extension is ours if it looks like JSON.
    if (!formats_recognise(tree_name(file)) && *json_skip_space(json_skip_mark(text.data)) != '{') {
        error_write(err, "is not a kind of chart that Notefall reads: " EXTENSIONS);
    } else if (native_read(text.data, text.size, &chart, err)) {
        ARRAY_PUSH(charts, chart);
        result = READ_OK;
    } else if (is_other_json(text)) {
        result = READ_OTHER_MODE;
    }
    bytes_free(&text);
    return result;
}

static ReadResult read_charts(TreeEntry *file, ChartSet *charts, Error *err)
{
    const Format *format = find_format(tree_name(file));
    if (!format || !format->importer)
        return read_native(file, charts, err);
    Import import = {0};
    ReadResult result = is_archive_of(format, tree_name(file))
                            ? import_packed(format, file, &import, err)
                            : import_file(format, file, &import, err);
    if (result != READ_OK)
        chart_set_free(&import.charts);
    *charts = import.charts;
    return result;
}

typedef struct {
    ChartFileVisitor *visit;
    void *context;
    bool stopped;
    size_t visits;
    size_t files, bytes; // Of packs so far, towards their limits.
} Reading;

static void hand_over(Reading *reading, ChartFile *file)
{
    if (file->result != READ_OK)
        error_write_prefix(&file->err, "%s", file->path);
    ARRAY_EACH (chart, &file->charts) {
        chart->path = g_strdup(file->path);
        chart->index = (size_t)(chart - file->charts.items);
    }
    reading->visits++;
    reading->stopped = !reading->visit(file, reading->context);
    chart_set_free(&file->charts);
}

static bool is_listed(TreeEntry *member)
{
    const char *name = tree_name(member), *rival = formats_superseded_by(name);
    return formats_recognise(name) && !packed_is_clutter(member) &&
           !(rival && tree_list(tree_parent(member), rival)->count > 0);
}

// By the sizes that the pack states, so that nothing is unpacked in vain.
static bool count_pack(Reading *reading, const TreeEntry *top, Error *err)
{
    size_t size = 0;
    ARRAY_EACH (member, tree_members(top)) {
        if (!is_listed(*member) || !tree_size(*member, &size, err))
            continue;
        reading->files++;
        reading->bytes += formats_is_archive(tree_name(*member)) ? 0 : MIN(size, LIMIT_CHART_BYTES);
    }
    return (reading->files <= LIMIT_PACK_FILES && reading->bytes <= LIMIT_PACK_BYTES) ||
           error_set(err, "is over the limit of %d chart files, or %zu MiB of them, in a pack",
                     LIMIT_PACK_FILES, LIMIT_PACK_BYTES / MIB);
}

static ReadResult read_entry(Reading *reading, TreeEntry *entry, const char *path, int depth);

// Returns READ_OK once anything within has been visited.
static ReadResult read_pack(Reading *reading, const TreeEntry *top, const char *path, int depth,
                            Error *err)
{
    if (!count_pack(reading, top, err))
        return READ_BROKEN;
    size_t visits_before = reading->visits;
    bool has_other_mode = false;
    ARRAY_EACH (member, tree_members(top)) {
        if (reading->stopped || !is_listed(*member))
            continue;
        g_autofree char *inner = tree_path(*member);
        g_autofree char *whole = g_build_filename(path, inner, NULL);
        has_other_mode |= read_entry(reading, *member, whole, depth + 1) == READ_OTHER_MODE &&
                          !formats_is_native(inner);
    }
    if (reading->visits > visits_before)
        return READ_OK;
    error_write(err, "%s",
                has_other_mode ? "holds only charts for another game mode" : "holds no chart");
    return has_other_mode ? READ_OTHER_MODE : READ_BROKEN;
}

static ReadResult read_entry(Reading *reading, TreeEntry *entry, const char *path, int depth)
{
    ChartFile file = {.path = path, .result = READ_BROKEN};
    if (!is_pack(tree_name(entry))) {
        file.result = read_charts(entry, &file.charts, &file.err);
    } else if (depth >= LIMIT_PACK_DEPTH) {
        error_write(&file.err, "is over the limit of %d packs, one within another",
                    LIMIT_PACK_DEPTH);
    } else if (formats_can_unpack(tree_name(entry), &file.err)) {
        TreeEntry *top = tree_open_zip(entry, &file.err);
        if (top)
            file.result = read_pack(reading, top, path, depth, &file.err);
        tree_close(top);
        if (file.result == READ_OK)
            return READ_OK;
    }
    // Loose charts of other modes are a matter of course in a pack, but an archive is missed.
    if (depth == 0 || file.result != READ_OTHER_MODE || formats_is_archive(path))
        hand_over(reading, &file);
    return file.result;
}

void recent_folder_free(RecentFolder *recent)
{
    tree_close(recent->top);
    g_free(recent->path);
    *recent = (RecentFolder){0};
}

static TreeEntry *find_on_disk(const char *path, RecentFolder *recent, Error *err)
{
    if (!file_size(path, &(size_t){0}, err))
        return NULL;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    if (!recent->top || strcmp(recent->path, folder) != 0) {
        recent_folder_free(recent);
        *recent = (RecentFolder){g_strdup(folder), tree_open(folder, TREE_OPEN_ENDED, err)};
    }
    TreeEntry *file = recent->top ? tree_child(recent->top, name) : NULL;
    if (recent->top && !file)
        error_write(err, "went away while it was being read");
    return file;
}

void formats_read_each(const char *path, RecentFolder *recent, ChartFileVisitor *visit,
                       void *context)
{
    Reading reading = {.visit = visit, .context = context};
    RecentFolder own = {0};
    ChartFile failure = {.path = path, .result = READ_BROKEN};
    g_autofree char *zip = tree_zip_on_way(path);
    TreeEntry *entry = zip ? tree_open_member(path, &failure.err)
                           : find_on_disk(path, recent ? recent : &own, &failure.err);
    if (entry)
        read_entry(&reading, entry, path, 0);
    else
        hand_over(&reading, &failure);
    if (zip)
        tree_close(entry);
    recent_folder_free(&own);
}

typedef struct {
    size_t index, seen;
    Chart *chart;
    bool has_failure; // `err` holds that of the first file that could not be read.
    Error *err;
} Search;

static bool take_chart(ChartFile *file, void *context)
{
    Search *search = context;
    if (file->result != READ_OK && !search->has_failure) {
        search->has_failure = true;
        *search->err = file->err;
    }
    ARRAY_EACH (chart, &file->charts) {
        if (search->seen++ == search->index) {
            *search->chart = *chart;
            chart_init(chart);
        }
    }
    return search->seen <= search->index;
}

bool formats_read_one(const char *path, size_t index, Chart *chart, Error *err)
{
    Search search = {.index = index, .chart = chart, .err = err};
    formats_read_each(path, NULL, take_chart, &search);
    if (search.seen > index || search.seen == 0)
        return search.seen > 0;
    if (search.seen == 1)
        return error_set(err, "%s: chart %zu does not exist; this file has only chart 0", path,
                         index);
    return error_set(err, "%s: chart %zu does not exist; this file has charts 0 to %zu", path,
                     index, search.seen - 1);
}
