#include "audio/preview.h"

#include "audio/deck.h"
#include "formats/formats.h"

#define FADE_IN_MS 400.0F
#define FADE_OUT_MS 80.0F
#define LONGEST_FADE_WAIT_US (2 * G_TIME_SPAN_SECOND)
// Where samples must be decoded first, only so much is played.
#define EXCERPT_MS 30000.0

static const Pace PLAIN = {.rate = 1};

typedef struct {
    char *path;
    size_t chart_index;
    double start_ms;
    int hz;
} Order;

typedef struct {
    Music music;
    Deck deck;
    double from_ms, to_ms;
} Excerpt;

struct Previewer {
    GThread *thread;
    Progress progress;

    GMutex lock; // Over all that follows, and never held while loading.
    GCond changed;
    bool closing;
    Order order;
    bool is_new; // The thread has yet to take it up.
    bool loaded;
    Error problem;
    Excerpt *excerpt; // Of the order once that is loaded, and until then of the one before.
    float gain;
};

static void excerpt_free(Excerpt *excerpt)
{
    if (!excerpt)
        return;
    deck_free(&excerpt->deck);
    programme_free(&excerpt->deck.programme);
    music_free(&excerpt->music);
    g_free(excerpt);
}

static Excerpt *load_excerpt(const Chart *chart, const Order *order, Progress *progress)
{
    Excerpt *excerpt = g_new0(Excerpt, 1);
    Heard heard = {0};
    heard_list_music(&heard, chart);
    double from_ms = chart->audio_offset_ms + order->start_ms;
    MusicFiles files = music_files_of(chart);
    music_load(&excerpt->music, &files,
               (MusicWish){order->hz, &heard.schedule, from_ms, from_ms + EXCERPT_MS}, progress);
    deck_set_hz(&excerpt->deck, order->hz);
    programme_build(&excerpt->deck.programme, &heard.schedule, &excerpt->music, NULL, PLAIN);
    music_files_free(&files);
    heard_free(&heard);

    double end_ms = chart->audio_offset_ms + excerpt->music.song_length_ms;
    if (chart->samples.count > 0)
        end_ms =
            MIN(MAX(end_ms, excerpt->deck.programme.voices.last_sample_ms), from_ms + EXCERPT_MS);
    excerpt->from_ms = from_ms + FADE_IN_MS < end_ms ? from_ms : chart->audio_offset_ms;
    excerpt->to_ms = end_ms;
    return excerpt;
}

static Excerpt *load(const Order *order, Progress *progress, Error *problem)
{
    Chart chart;
    if (!order->path || !formats_read_one(order->path, order->chart_index, &chart, problem))
        return NULL;
    Excerpt *excerpt = load_excerpt(&chart, order, progress);
    *problem = excerpt->music.song_problem;
    if (!*chart.audio && chart.samples.count == 0)
        error_write(problem, "the chart names no audio");
    else if (!*chart.audio && excerpt->deck.programme.voices.list.count == 0)
        *problem = excerpt->music.samples_problem;
    chart_free(&chart);
    return excerpt;
}

// The fade goes at the device's pace, so to wait a fixed time could cut it off with a click.
static void wait_for_silence(Previewer *previewer)
{
    gint64 give_up_us = g_get_monotonic_time() + LONGEST_FADE_WAIT_US;
    while (previewer->gain > 0 && !previewer->closing &&
           g_cond_wait_until(&previewer->changed, &previewer->lock, give_up_us))
        continue;
}

// Called, and returns, with the lock held.
static void serve_order(Previewer *previewer)
{
    Order order = previewer->order;
    order.path = g_strdup(order.path);
    previewer->is_new = false;
    previewer->progress.cancelled = false;
    g_mutex_unlock(&previewer->lock);
    Error problem = {0};
    Excerpt *excerpt = load(&order, &previewer->progress, &problem);

    g_mutex_lock(&previewer->lock);
    wait_for_silence(previewer);
    if (!previewer->is_new) {
        Excerpt *last = previewer->excerpt;
        previewer->excerpt = excerpt;
        previewer->problem = problem;
        previewer->loaded = true;
        previewer->gain = 0;
        excerpt = last;
    }
    g_mutex_unlock(&previewer->lock);
    excerpt_free(excerpt);
    g_free(order.path);
    g_mutex_lock(&previewer->lock);
}

static void *serve(void *data)
{
    Previewer *previewer = data;
    g_mutex_lock(&previewer->lock);
    while (!previewer->closing) {
        if (previewer->is_new)
            serve_order(previewer);
        else
            g_cond_wait(&previewer->changed, &previewer->lock);
    }
    g_mutex_unlock(&previewer->lock);
    return NULL;
}

Previewer *previewer_new(void)
{
    Previewer *previewer = g_new0(Previewer, 1);
    g_mutex_init(&previewer->lock);
    g_cond_init(&previewer->changed);
    previewer->thread = g_thread_new("preview", serve, previewer);
    return previewer;
}

static void place_order(Previewer *previewer)
{
    previewer->is_new = true;
    previewer->loaded = false;
    previewer->progress.cancelled = true;
    g_cond_signal(&previewer->changed);
}

void previewer_free(Previewer *previewer)
{
    g_mutex_lock(&previewer->lock);
    previewer->closing = true;
    place_order(previewer);
    g_mutex_unlock(&previewer->lock);
    g_thread_join(previewer->thread);
    excerpt_free(previewer->excerpt);
    g_free(previewer->order.path);
    g_cond_clear(&previewer->changed);
    g_mutex_clear(&previewer->lock);
    g_free(previewer);
}

void previewer_set_hz(Previewer *previewer, int hz)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&previewer->lock);
    previewer->order.hz = hz;
    previewer->gain = 0;
    place_order(previewer);
}

void previewer_play(Previewer *previewer, const char *path, size_t chart_index, double start_ms)
{
    char *copy = g_strdup(path);
    g_mutex_lock(&previewer->lock);
    char *last = previewer->order.path;
    previewer->order = (Order){copy, chart_index, start_ms, previewer->order.hz};
    place_order(previewer);
    g_mutex_unlock(&previewer->lock);
    g_free(last);
}

bool previewer_has_loaded(Previewer *previewer, Error *problem)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&previewer->lock);
    if (previewer->loaded)
        *problem = previewer->problem;
    return previewer->loaded;
}

bool previewer_is_silent(Previewer *previewer)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&previewer->lock);
    return previewer->gain == 0;
}

static bool is_ending(const Excerpt *excerpt)
{
    const Deck *deck = &excerpt->deck;
    return (double)deck->next_frame * 1000 / deck->hz + FADE_OUT_MS >= excerpt->to_ms;
}

void previewer_read(void *context, float *out, size_t frames)
{
    Previewer *previewer = context;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&previewer->lock);
    Excerpt *excerpt = previewer->excerpt;
    memset(out, 0, frames * CHANNELS * sizeof *out);
    if (!excerpt)
        return;
    Deck *deck = &excerpt->deck;
    if (previewer->gain == 0) {
        if (!previewer->loaded || !deck_is_ready(deck, excerpt->from_ms))
            return;
        deck->playing = false; // It is silent, and needs no fade of the deck's.
        deck_play(deck, excerpt->from_ms, PLAIN);
    }
    bool rising = previewer->loaded && !is_ending(excerpt);
    float step = 1000 / ((float)deck->hz * (rising ? FADE_IN_MS : -FADE_OUT_MS));
    DeckBlock block;
    deck_read(deck, &block, frames);
    for (size_t i = 0; i < frames * CHANNELS; i++) {
        if (i % CHANNELS == 0)
            previewer->gain = CLAMP(previewer->gain + step, 0, 1);
        out[i] = block.music[i] * previewer->gain;
    }
    if (previewer->gain == 0)
        g_cond_signal(&previewer->changed);
}
