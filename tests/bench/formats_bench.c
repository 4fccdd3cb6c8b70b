// How fast each format loads, how that grows with the file, and how fast a limit is refused.
#include <cJSON.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <yaml.h>

#include "base/platform.h"
#include "formats/formats.h"
#include "motion/motion.h"
#include "play/run.h"
#include "support/big_charts.h"
#include "support/measure.h"
#include "support/sounds.h"
#include "support/testing.h"

#define LOADED_NOTES 100000
#define REFUSAL_MS 3000
#define ADDRESS_SPACE (1024 * MIB)
#define SMALL_COUNT 90000 // Ten times this is still within the limits.

static char *write_bytes(const char *folder, const char *name, Bytes content)
{
    char *path = g_build_filename(folder, name, NULL);
    FILE *file = fopen(path, "wb");
    require(file && fwrite(content.data, 1, content.size, file) == content.size &&
            fclose(file) == 0);
    return path;
}

static const char *archive_extension(const char *extension)
{
    static const char *const PAIRS[][2] = {{".osu", ".osz"}, {".qua", ".qp"}, {".mc", ".mcz"}};
    for (size_t i = 0; i < G_N_ELEMENTS(PAIRS); i++)
        if (strcmp(PAIRS[i][0], extension) == 0)
            return PAIRS[i][1];
    return NULL;
}

// NULL if the format has no such thing.
static char *write_big_chart(const char *folder, const char *extension, BigKind kind, size_t count,
                             bool packed)
{
    Bytes text = test_big_chart(extension, kind, count);
    g_autofree char *name = g_strconcat("big", extension, NULL);
    char *path = NULL;
    if (text.data && packed) {
        path = g_strconcat(folder, "/big", archive_extension(extension), NULL);
        test_write_zip(path, &(ZipMember){name, text}, 1);
    } else if (text.data) {
        path = write_bytes(folder, name, text);
    }
    bytes_free(&text);
    return path;
}

static void load_for_play(void *path)
{
    Chart chart;
    Error err;
    assert_ok(formats_read_one(path, 0, &chart, &err), &err);
    Motion motion;
    motion_build(&motion, &chart);
    Run run;
    run_start(&run, &chart, run_setup_default());
    run_free(&run);
    motion_free(&motion);
    chart_free(&chart);
}

// The baseline for .osu: the C library picks the first four numbers off each line.
static void scan_lines(void *path)
{
    FILE *file = fopen(path, "r");
    require(file);
    for (char line[256]; fgets(line, sizeof line, file);) {
        char *at = line;
        for (int field = 0; field < 4; field++)
            g_ascii_strtod(at + (*at == ','), &at);
    }
    fclose(file);
}

// The baseline for .qua: libyaml goes through the file, and nothing is kept.
static void parse_yaml(void *path)
{
    FILE *file = fopen(path, "r");
    yaml_parser_t parser;
    require(file && yaml_parser_initialize(&parser));
    yaml_parser_set_input_file(&parser, file);
    for (yaml_event_t event; yaml_parser_parse(&parser, &event) && event.type != YAML_NO_EVENT;)
        yaml_event_delete(&event);
    yaml_parser_delete(&parser);
    fclose(file);
}

// The baseline for .json: cJSON builds its tree, and nothing is done with it.
static void parse_json(void *path)
{
    Bytes text = test_read_bytes(path);
    cJSON_Delete(cJSON_ParseWithLength(text.data, text.size));
    bytes_free(&text);
}

static void bench_load(const char *folder, const char *extension, double target_ms,
                       void (*baseline)(void *), const char *baseline_name)
{
    g_autofree char *path = write_big_chart(folder, extension, BIG_NOTES, LOADED_NOTES, false);
    double ms = measure_median_ms(load_for_play, path, 9);
    g_autofree char *what = g_strdup_printf("100,000-note %s, ready to play", extension);
    measure_report(what, ms <= target_ms, "%.1f ms (target %.0f; %s %.1f)", ms, target_ms,
                   baseline_name, measure_median_ms(baseline, path, 9));
}

static void bench_speed_changes(const char *folder, const char *extension)
{
    char *other_folder = test_make_folder();
    g_autofree char *small = write_big_chart(other_folder, extension, BIG_SPEEDS, 10000, false);
    g_autofree char *large = write_big_chart(folder, extension, BIG_SPEEDS, 100000, false);
    g_autofree char *what =
        g_strdup_printf("100,000 speed changes in %s, ready to play", extension);
    measure_report_growth(what, load_for_play, small, large);
    test_remove_folder(other_folder);
}

typedef struct {
    char *folder;
    int count;
} Heap;

static bool require_read(ChartFile *file, G_GNUC_UNUSED void *context)
{
    assert_ok(file->result == READ_OK, &file->err);
    return true;
}

static void read_heap(void *data)
{
    const Heap *heap = data;
    RecentFolder recent = {0};
    for (int i = 0; i < heap->count; i++) {
        g_autofree char *path = g_strdup_printf("%s/%d.sm", heap->folder, i);
        formats_read_each(path, &recent, require_read, NULL);
    }
    recent_folder_free(&recent);
}

// Each names media that is not there, which sends the reader looking through the folder.
static Heap write_heap(int count)
{
    char text[] = "#MUSIC:a.ogg;#BACKGROUND:a.png;#BPMS:0=60;#NOTES:dance-single:::::1000;";
    Heap heap = {test_make_folder(), count};
    for (int i = 0; i < count; i++) {
        g_autofree char *name = g_strdup_printf("%d.sm", i);
        g_free(write_bytes(heap.folder, name, (Bytes){text, strlen(text)}));
    }
    return heap;
}

static void bench_heap_of_simfiles(void)
{
    Heap small = write_heap(1000), large = write_heap(10000);
    measure_report_growth("10,000 simfiles in one folder, read as by a scan", read_heap, &small,
                          &large);
    test_remove_folder(small.folder);
    test_remove_folder(large.folder);
}

typedef struct {
    int status;
    double wall_ms, cpu_ms, peak_mib;
    char output[1024];
} Cost;

// Runs the program under the cap. A fork inherits its parent's peak memory, so it is measured
// from a fresh copy of this bench: see main.
static Cost run_capped(const char *self, const char *command, const char *path)
{
    const char *words[] = {self, test_program(), command, path, "--at", "0", NULL};
    if (strcmp(command, "inspect") != 0)
        words[4] = NULL;
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    require(g_spawn_sync(NULL, (char **)words, NULL, 0, NULL, NULL, &out, &err, NULL, NULL));
    Cost cost = {0};
    char *figures = strrchr(out, '\t');
    require(figures);
    *figures++ = '\0';
    cost.status = (int)g_ascii_strtod(figures, &figures);
    cost.wall_ms = g_ascii_strtod(figures, &figures);
    cost.cpu_ms = g_ascii_strtod(figures, &figures);
    cost.peak_mib = g_ascii_strtod(figures, &figures);
    g_snprintf(cost.output, sizeof cost.output, "%s%s", err, out);
    return cost;
}

static double time_ms(struct timeval time)
{
    return (double)time.tv_sec * 1000 + (double)time.tv_usec / 1000;
}

static int measure_program(char **words)
{
    setrlimit(RLIMIT_AS, &(struct rlimit){ADDRESS_SPACE, ADDRESS_SPACE});
    double start_ms = platform_now_ms();
    int status = 0;
    if (!g_spawn_sync(NULL, words, NULL, 0, NULL, NULL, NULL, NULL, &status, NULL))
        return 1;
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("\t%d %f %f %f", WIFEXITED(status) ? WEXITSTATUS(status) : -1,
           platform_now_ms() - start_ms, time_ms(usage.ru_utime) + time_ms(usage.ru_stime),
           (double)usage.ru_maxrss / 1024);
    return 0;
}

static Cost least_cost(const char *self, const char *path, int runs)
{
    Cost least = run_capped(self, "inspect", path);
    while (--runs > 0) {
        Cost cost = run_capped(self, "inspect", path);
        least = cost.cpu_ms < least.cpu_ms ? cost : least;
    }
    return least;
}

// The whole of `inspect`, which also plays the chart through.
static void bench_largest_native(const char *self, const char *folder)
{
    g_autofree char *path = write_big_chart(folder, ".json", BIG_NOTES, LIMIT_NOTES, false);
    Cost cost = least_cost(self, path, 2);
    measure_report("1,000,000-note .json, to its first frame",
                   cost.status == 0 && cost.wall_ms <= 4000 && cost.peak_mib <= 650,
                   "%.0f ms, %.0f MiB (target 4000 and 650; cJSON alone %.0f ms)", cost.wall_ms,
                   cost.peak_mib, measure_median_ms(parse_json, path, 1));
}

// What the program costs with a chart of one item is taken off both figures.
static void bench_growth(const char *self, const char *folder, const char *extension, BigKind kind,
                         bool packed)
{
    const size_t counts[] = {1, SMALL_COUNT, (size_t)10 * SMALL_COUNT};
    Cost costs[3];
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autofree char *path = write_big_chart(folder, extension, kind, counts[i], packed);
        costs[i] = least_cost(self, path, counts[i] > SMALL_COUNT ? 2 : 4);
        if (costs[i].status != 0)
            fail_test("%s", costs[i].output);
    }
    double time = (costs[2].cpu_ms - costs[0].cpu_ms) / (costs[1].cpu_ms - costs[0].cpu_ms);
    double memory =
        (costs[2].peak_mib - costs[0].peak_mib) / (costs[1].peak_mib - costs[0].peak_mib);
    g_autofree char *what =
        g_strdup_printf("%s, 900,000 %s against 90,000",
                        packed ? archive_extension(extension) : extension, BIG_LIMITS[kind].name);
    measure_report(what, time <= GROWTH_ALLOWED && memory <= GROWTH_ALLOWED,
                   "%.1fx the CPU, %.1fx the memory (target 13 at most; %.0f ms, %.0f MiB against "
                   "%.0f, %.0f)",
                   time, memory, costs[2].cpu_ms, costs[2].peak_mib, costs[1].cpu_ms,
                   costs[1].peak_mib);
}

// Media past a limit is refused with a warning, and the chart still plays.
static void report_refusal(const char *self, const char *path, const char *limit, const char *named,
                           int status)
{
    Cost cost = run_capped(self, "check", path);
    bool is_clear =
        cost.status == status && strstr(cost.output, "limit") && strstr(cost.output, named);
    g_autofree char *what = g_strdup_printf("%s past the limit on %s", strrchr(path, '.'), limit);
    measure_report(what, is_clear && cost.wall_ms <= REFUSAL_MS,
                   "%s in %.0f ms, %.0f MiB (target 3000 ms under a 1 GiB cap)",
                   is_clear ? "refused" : "NOT REFUSED", cost.wall_ms, cost.peak_mib);
}

static void bench_limits(const char *self, const char *folder, const char *extension)
{
    for (BigKind kind = 0; kind < BIG_KIND_COUNT; kind++) {
        const BigLimit *limit = &BIG_LIMITS[kind];
        g_autofree char *path = write_big_chart(folder, extension, kind, limit->count, false);
        if (path)
            report_refusal(self, path, limit->name, limit->refusal, 1);
    }
    g_autofree char *name = g_strconcat("huge", extension, NULL);
    g_autofree char *path = test_write_file(folder, name, "");
    require(truncate(path, LIMIT_CHART_BYTES + 1) == 0);
    report_refusal(self, path, "file size", "256 MiB", 1);
    if (!archive_extension(extension))
        return;
    Bytes zeros = {g_malloc0(LIMIT_CHART_BYTES + 1), LIMIT_CHART_BYTES + 1};
    g_autofree char *archive = g_strconcat(folder, "/huge", archive_extension(extension), NULL);
    test_write_zip(archive, &(ZipMember){name, zeros}, 1);
    bytes_free(&zeros);
    report_refusal(self, archive, "unpacked size", "256 MiB", 1);
}

static void report_media_refusal(const char *self, const char *folder, const char *key,
                                 const char *name, const char *named)
{
    g_autofree char *text =
        g_strdup_printf("{\"format\": 1, \"lanes\": 1, \"notes\": [], \"%s\": \"%s\"}", key, name);
    g_autofree char *path = test_write_file(folder, "media.json", text);
    g_autofree char *limit = g_strdup_printf("%s (%s)", key, name);
    report_refusal(self, path, limit, named, 0);
}

static void bench_media_limits(const char *self, const char *folder)
{
    g_autofree char *flac = g_build_filename(folder, "long.flac", NULL);
    run_ffmpeg("-f", "lavfi", "-i", "anullsrc=r=8000:cl=mono:d=3660", flac);
    report_media_refusal(self, folder, "audio", "long.flac", "1 hour");

    g_autofree char *wav = g_build_filename(folder, "huge.wav", NULL);
    run_ffmpeg("-f", "lavfi", "-i", "anullsrc=d=1", wav);
    require(truncate(wav, 2000 * MIB) == 0);
    report_media_refusal(self, folder, "audio", "huge.wav", "1 hour");

    g_autofree char *png = g_build_filename(folder, "huge.png", NULL);
    run_ffmpeg("-f", "lavfi", "-i", "color=s=10000x10000:d=1:r=1", "-pix_fmt", "gray", png);
    report_media_refusal(self, folder, "background", "huge.png", "pixels");
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return measure_program(argv + 1);
    char *folder = test_make_folder();
    bench_load(folder, ".osu", 40, scan_lines, "strtod on its fields");
    bench_load(folder, ".qua", 200, parse_yaml, "libyaml alone");
    bench_load(folder, ".json", 300, parse_json, "cJSON alone");
    bench_largest_native(argv[0], folder);
    for (size_t i = 0; i < BIG_FORMAT_COUNT; i++)
        bench_speed_changes(folder, BIG_EXTENSIONS[i]);
    bench_heap_of_simfiles();
    for (size_t i = 0; i < BIG_FORMAT_COUNT; i++) {
        bench_growth(argv[0], folder, BIG_EXTENSIONS[i], BIG_NOTES, false);
        bench_growth(argv[0], folder, BIG_EXTENSIONS[i], BIG_SPEEDS, false);
        if (archive_extension(BIG_EXTENSIONS[i]))
            bench_growth(argv[0], folder, BIG_EXTENSIONS[i], BIG_NOTES, true);
    }
    for (size_t i = 0; i < BIG_FORMAT_COUNT; i++)
        bench_limits(argv[0], folder, BIG_EXTENSIONS[i]);
    bench_media_limits(argv[0], folder);
    test_remove_folder(folder);
    return 0;
}
