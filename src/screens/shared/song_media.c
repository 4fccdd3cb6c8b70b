#include "screens/shared/song_media.h"

#include <SDL_thread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "formats/media.h"

struct BackgroundJob {
    GThread *thread;
    Bytes file;
    bool was_read;
    Picture *picture;
    Error err;
    atomic_bool done;
};

// The music is loaded again after each visit to another screen; its problem is told only once.
static void warn_of_silence(SongMedia *media, Context *context, const char *cause)
{
    if (strcmp(media->told.message, cause) == 0)
        return;
    error_write(&media->told, "%s", cause);
    fprintf(stderr, "warning: Playing with no music: %s\n", cause);
    ui_toast(context->ui, TOAST_WARNING, "Playing with no music: %s", cause);
}

void song_media_load_music(SongMedia *media, Context *context, const Chart *chart)
{
    Bytes file = {0};
    Error err;
    if (!*chart->audio)
        warn_of_silence(media, context, "the chart names no audio file");
    else if (!media_read(media_of(chart, MEDIA_AUDIO), &file, &err))
        warn_of_silence(media, context, err.message);
    audio_load_song(context->audio, file);
    media->music_pending = true;
}

static void *decode_background(void *data)
{
    BackgroundJob *job = data;
    if (job->was_read)
        job->picture = picture_decode(job->file, PICTURE_BACKGROUND_SIDE, &job->err);
    bytes_free(&job->file);
    SDL_TLSCleanup(); // SDL frees its error text only for threads of its own making.
    atomic_store(&job->done, true);
    return NULL;
}

void song_media_load_background(SongMedia *media, const Chart *chart)
{
    song_media_free(media);
    if (!*chart->background)
        return;
    BackgroundJob *job = media->job = g_new0(BackgroundJob, 1);
    job->was_read = media_read(media_of(chart, MEDIA_PICTURE), &job->file, &job->err);
    job->thread = g_thread_new("background", decode_background, job);
}

static void collect_background(SongMedia *media)
{
    g_thread_join(media->job->thread);
    media->background = media->job->picture;
    g_clear_pointer(&media->job, g_free);
}

bool song_media_poll(SongMedia *media, Context *context, const Chart *chart)
{
    Error err;
    SongState state = media->music_pending ? audio_song_state(context->audio, &err) : SONG_NONE;
    media->music_pending = state == SONG_LOADING;
    if (state == SONG_READY)
        media->told = (Error){0};
    if (state == SONG_FAILED) {
        error_write_prefix(&err, "%s", chart->audio);
        warn_of_silence(media, context, err.message);
    }
    if (media->job && atomic_load(&media->job->done)) {
        // The game's own backdrop stands in well enough that a player need not be bothered.
        Error *cause = &media->job->err;
        if (!media->job->picture && media->job->was_read)
            error_write_prefix(cause, "%s", chart->background);
        if (!media->job->picture)
            fprintf(stderr, "warning: No background: %s\n", cause->message);
        collect_background(media);
    }
    return !media->music_pending && !media->job;
}

void song_media_free(SongMedia *media)
{
    if (media->job)
        collect_background(media);
    g_clear_pointer(&media->background, picture_release);
}
