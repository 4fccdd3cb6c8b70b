#include "library/intake.h"

#include <string.h>

#include "base/platform.h"
#include "formats/formats.h"
#include "store/osr.h"
#include "store/replay.h"
#include "store/scores.h"

// Each transaction waits for the disk, and makes song select read its lamps again.
#define STORE_EVERY_MS 1000.0

struct Intake {
    GThreadPool *worker; // One thread, so jobs run in turn.
    GAsyncQueue *reports;
    char *user_folder;

    // Under the mutex.
    GMutex mutex;
    GCond resumed;
    bool paused, closing, stored;
    unsigned jobs;
    IntakeProgress progress;
};

typedef struct {
    const Listing *chart;
    char *path;
} Task;

typedef struct {
    Intake *intake;
    Listings charts;
    bool imports;
    Paths folders;

    Scores *scores;
    ARRAY(Task) tasks;
    ARRAY(JudgedPlay) judged; // Not yet in scores.db.
    ImportReport report;
} Job;

// Waits out a pause. False if the job is to end.
static bool go_on(Job *job, IntakeProgress progress)
{
    Intake *intake = job->intake;
    g_mutex_lock(&intake->mutex);
    intake->progress = progress;
    while (intake->paused && !intake->closing)
        g_cond_wait(&intake->resumed, &intake->mutex);
    bool wanted = !intake->closing;
    g_mutex_unlock(&intake->mutex);
    return wanted && !*job->report.failure.message;
}

static void refuse(Job *job, const Error *cause)
{
    if (job->report.refused++ == 0)
        job->report.first_refusal = *cause;
}

static GHashTable *index_charts(const Job *job)
{
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    ARRAY_EACH (each, &job->charts) {
        const char *key = job->imports ? (*each)->md5 : (*each)->hash.hex;
        if (*key)
            g_hash_table_insert(index, (char *)key, (Listing *)*each);
    }
    return index;
}

static void list_unjudged(Job *job, GHashTable *stored, GHashTable *charts)
{
    const char *folder = scores_replay_folder(job->scores);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, stored);
    for (void *name, *hash; g_hash_table_iter_next(&iterator, &name, &hash);) {
        const Listing *chart = hash ? g_hash_table_lookup(charts, hash) : NULL;
        if (chart)
            ARRAY_PUSH(&job->tasks, (Task){chart, g_build_filename(folder, name, NULL)});
    }
}

static void match_osr(Job *job, const char *path, GHashTable *stored, GHashTable *charts)
{
    Osr osr;
    Error err;
    if (!osr_load(&osr, path, &err)) {
        if (osr.of_another_mode)
            job->report.of_other_modes++;
        else
            refuse(job, &err);
        return;
    }
    const Listing *chart = g_hash_table_lookup(charts, osr.md5);
    g_autofree char *name = osr_stored_name(&osr);
    if (g_hash_table_contains(stored, name)) {
        job->report.known++;
    } else if (!chart) {
        job->report.without_chart++;
    } else {
        g_hash_table_insert(stored, g_steal_pointer(&name), NULL);
        ARRAY_PUSH(&job->tasks, (Task){chart, g_strdup(path)});
    }
    osr_free(&osr);
}

static void list_new_osr(Job *job, GHashTable *stored, GHashTable *charts)
{
    Paths files = osr_find_files(&job->folders);
    for (size_t i = 0;
         i < files.count && go_on(job, (IntakeProgress){INTAKE_MATCHING, i, files.count}); i++)
        match_osr(job, files.items[i], stored, charts);
    paths_free(&files);
}

// The replay goes first, as for any play: after a kill, the next start adopts it.
static void import_osr(Job *job, const char *path, const Chart *chart)
{
    Osr osr;
    KeyEvents events;
    Error err;
    if (!osr_load(&osr, path, &err)) {
        refuse(job, &err);
    } else if (!osr_read_keys(&osr, chart, &events, &err)) {
        (void)error_prefix(&err, "%s", path);
        refuse(job, &err);
    } else {
        JudgedPlay judged = osr_judge(&osr, chart, &events);
        const char *folder = scores_replay_folder(job->scores);
        g_autofree char *name = osr_stored_name(&osr);
        judged.whole.replay_path = g_build_filename(folder, name, NULL);
        if (folder_make(folder, &err) &&
            replay_save(judged.whole.replay_path, &judged.whole, &events, &err)) {
            job->report.imported++;
            ARRAY_PUSH(&job->judged, judged);
        } else {
            job->report.failure = err;
            play_free(&judged.whole);
        }
        ARRAY_FREE(&events);
    }
    osr_free(&osr);
}

static void store_judged(Job *job)
{
    if (job->judged.count == 0)
        return;
    Error err;
    if (!scores_put(job->scores, job->judged.items, job->judged.count, &err))
        job->report.failure = err;
    ARRAY_EACH (judged, &job->judged)
        play_free(&judged->whole);
    job->judged.count = 0;
    g_mutex_lock(&job->intake->mutex);
    job->intake->stored = true;
    g_mutex_unlock(&job->intake->mutex);
}

static int compare_charts(const void *left, const void *right)
{
    const Task *a = left, *b = right;
    int order = strcmp(a->chart->path, b->chart->path);
    return order ? order : COMPARE(a->chart->index, b->chart->index);
}

static void judge_tasks(Job *job)
{
    ARRAY_SORT(&job->tasks, compare_charts);
    IntakeProgress progress = {job->imports ? INTAKE_IMPORTING : INTAKE_CATCHING_UP, 0,
                               job->tasks.count};
    const Listing *loaded = NULL;
    Chart chart = {0};
    bool readable = false;
    Error chart_problem;
    double store_at_ms = platform_now_ms() + STORE_EVERY_MS;
    for (; progress.done < progress.total && go_on(job, progress); progress.done++) {
        Task task = job->tasks.items[progress.done];
        if (task.chart != loaded) {
            chart_free(&chart);
            loaded = task.chart;
            readable =
                formats_read_one(loaded->path, (size_t)loaded->index, &chart, &chart_problem);
        }
        JudgedPlay judged;
        if (!readable)
            refuse(job, &chart_problem);
        else if (job->imports)
            import_osr(job, task.path, &chart);
        else if (replay_judge(task.path, &chart, &judged, &(Error){0}))
            ARRAY_PUSH(&job->judged, judged);
        if (platform_now_ms() >= store_at_ms) {
            store_judged(job);
            store_at_ms = platform_now_ms() + STORE_EVERY_MS;
        }
    }
    store_judged(job);
    chart_free(&chart);
}

static void do_job(Job *job)
{
    Error notice;
    if (!scores_open(&job->scores, job->intake->user_folder, &notice)) {
        job->report.failure = notice;
        return;
    }
    g_autoptr(GHashTable) stored = scores_replays(job->scores);
    g_autoptr(GHashTable) charts = index_charts(job);
    if (job->imports)
        list_new_osr(job, stored, charts);
    else
        list_unjudged(job, stored, charts);
    judge_tasks(job);
}

static IntakeProgress first_step(const Job *job)
{
    return (IntakeProgress){.stage = job->imports ? INTAKE_MATCHING : INTAKE_CATCHING_UP};
}

static void run_job(void *data, void *owner)
{
    Job *job = data;
    Intake *intake = owner;
    if (go_on(job, first_step(job)))
        do_job(job);
    if (job->imports)
        g_async_queue_push(intake->reports, g_memdup2(&job->report, sizeof job->report));
    scores_close(job->scores);
    ARRAY_EACH (task, &job->tasks)
        g_free(task->path);
    ARRAY_FREE(&job->tasks);
    ARRAY_FREE(&job->judged);
    ARRAY_FREE(&job->charts);
    paths_free(&job->folders);
    g_free(job);
    g_mutex_lock(&intake->mutex);
    if (--intake->jobs == 0)
        intake->progress = (IntakeProgress){0};
    g_mutex_unlock(&intake->mutex);
}

static void start_job(Intake *intake, const Catalog *catalog, Job job)
{
    job.intake = intake;
    ARRAY_EACH (card, &catalog->cards)
        ARRAY_PUSH(&job.charts, card->chart);
    g_mutex_lock(&intake->mutex);
    if (intake->jobs++ == 0)
        intake->progress = first_step(&job);
    g_mutex_unlock(&intake->mutex);
    g_thread_pool_push(intake->worker, g_memdup2(&job, sizeof job), NULL);
}

void intake_catch_up(Intake *intake, const Catalog *catalog)
{
    start_job(intake, catalog, (Job){0});
}

void intake_import(Intake *intake, const Catalog *catalog, const Paths *folders)
{
    start_job(intake, catalog, (Job){.imports = true, .folders = paths_copy(folders)});
}

Intake *intake_open(const char *user_folder)
{
    Intake *intake = g_new0(Intake, 1);
    g_mutex_init(&intake->mutex);
    g_cond_init(&intake->resumed);
    intake->user_folder = g_strdup(user_folder);
    intake->reports = g_async_queue_new_full(g_free);
    intake->worker = g_thread_pool_new(run_job, intake, 1, TRUE, NULL);
    return intake;
}

static void signal_worker(Intake *intake, bool *flag, bool value)
{
    g_mutex_lock(&intake->mutex);
    *flag = value;
    g_cond_signal(&intake->resumed);
    g_mutex_unlock(&intake->mutex);
}

void intake_close(Intake *intake)
{
    signal_worker(intake, &intake->closing, true);
    g_thread_pool_free(intake->worker, FALSE, TRUE);
    g_async_queue_unref(intake->reports);
    g_free(intake->user_folder);
    g_cond_clear(&intake->resumed);
    g_mutex_clear(&intake->mutex);
    g_free(intake);
}

void intake_set_paused(Intake *intake, bool paused)
{
    signal_worker(intake, &intake->paused, paused);
}

bool intake_update(Intake *intake, IntakeProgress *progress)
{
    g_mutex_lock(&intake->mutex);
    *progress = intake->progress;
    bool stored = intake->stored;
    intake->stored = false;
    g_mutex_unlock(&intake->mutex);
    return stored;
}

bool intake_take_report(Intake *intake, ImportReport *report)
{
    g_autofree ImportReport *taken = g_async_queue_try_pop(intake->reports);
    if (taken)
        *report = *taken;
    return taken != NULL;
}
