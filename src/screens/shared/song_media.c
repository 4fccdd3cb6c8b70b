#include "screens/shared/song_media.h"

#include <SDL_thread.h>
#include <stdio.h>
#include <string.h>

#include "base/errand.h"
#include "formats/media.h"

struct BackgroundJob {
    Errand errand;
    Bytes file;
    bool was_read;
    Picture *picture;
    Error err;
};

// A song that is missing is looked for again after each visit to another screen, and told of once.
static void warn(SongMedia *media, Context *context, const char *warning)
{
    if (strcmp(media->told.message, warning) == 0)
        return;
    error_write(&media->told, "%s", warning);
    fprintf(stderr, "warning: %s\n", warning);
    ui_toast(context->ui, TOAST_WARNING, "%s", warning);
}

void song_media_load_music(SongMedia *media, Context *context, const Chart *chart)
{
    if (!*chart->audio && chart->samples.count == 0)
        warn(media, context, "Playing with no music: the chart names no audio file");
    audio_load(context->audio, chart);
    media->has_music = true;
    media->music_pending = !audio_poll_load(context->audio, &media->loaded_share);
}

static void decode_background(void *data)
{
    BackgroundJob *job = data;
    if (job->was_read)
        job->picture = picture_decode(job->file, PICTURE_BACKGROUND_SIDE, &job->err);
    bytes_free(&job->file);
    SDL_TLSCleanup(); // SDL frees its error text only for threads of its own making.
}

void song_media_load_background(SongMedia *media, const Chart *chart)
{
    song_media_free(media);
    if (!*chart->background)
        return;
    BackgroundJob *job = media->job = g_new0(BackgroundJob, 1);
    job->was_read = media_read(media_of(chart, MEDIA_PICTURE), &job->file, &job->err);
    errand_start(&job->errand, "background", decode_background, job);
}

static void collect_background(SongMedia *media)
{
    errand_wait(&media->job->errand);
    media->background = media->job->picture;
    g_clear_pointer(&media->job, g_free);
}

bool song_media_poll(SongMedia *media, Context *context, const Chart *chart)
{
    Error err;
    if (media->music_pending)
        media->music_pending = !audio_poll_load(context->audio, &media->loaded_share);
    while (media->has_music && audio_take_warning(context->audio, &err))
        warn(media, context, err.message);
    if (media->job && errand_is_done(&media->job->errand)) {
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
