#include "cli/clip.h"

#include <errno.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <math.h>
#include <unistd.h>

#include "cli/clip/soundtrack.h"

enum { BAR_WIDTH = 40, LOGGED_PERCENT = 25 };

static size_t count_frames(const Clip *clip)
{
    double length_ms = (clip->to_ms - clip->from_ms) / clip->run->setup.rate;
    return (size_t)fmax(1, ceil(length_ms * clip->fps / 1000 - 1e-6));
}

// A terminal gets one line that is drawn over; a log gets a few lines.
static void show_progress(size_t done, size_t total)
{
    bool terminal = platform_is_terminal(stderr);
    size_t percent = done * 100 / total;
    if (!terminal && percent / LOGGED_PERCENT == (done - 1) * 100 / total / LOGGED_PERCENT)
        return;
    char bar[BAR_WIDTH + 1] = {0};
    for (size_t i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < done * BAR_WIDTH / total ? '#' : '-';
    fprintf(stderr, "[%s] %3zu%%  frame %zu of %zu%c", bar, percent, done, total,
            terminal && done < total ? '\r' : '\n');
}

static bool feed_frame(const Clip *clip, Process *ffmpeg, size_t index)
{
    double real_ms = (double)index * 1000 / clip->fps;
    double ms = clip->from_ms + real_ms * clip->run->setup.rate;
    const SDL_Surface *frame = offscreen_draw(clip->offscreen, ms, clip->speed);
    return process_feed(ffmpeg, frame->pixels, (size_t)frame->pitch * (size_t)frame->h);
}

static bool feed_frames(const Clip *clip, Process *ffmpeg)
{
    size_t total = count_frames(clip);
    size_t samples = clip->format->palette_frames;
    for (size_t i = 0; i < samples; i++)
        if (!feed_frame(clip, ffmpeg, i * total / samples))
            return false;
    for (size_t i = 0; i < total; i++) {
        if (!feed_frame(clip, ffmpeg, i)) {
            if (i > 0 && platform_is_terminal(stderr))
                fputc('\n', stderr);
            return false;
        }
        show_progress(i + 1, total);
    }
    return true;
}

// Closes the file on failure.
static bool write_sound(const Clip *clip, double length_ms, FILE *file, Error *err)
{
    if (!file)
        return error_set(err, "the sound cannot be written: %s", g_strerror(errno));
    if (soundtrack_write(&(Soundtrack){clip->run, clip->from_ms, length_ms, clip->hit_sound}, file,
                         err))
        return true;
    fclose(file);
    return false;
}

static bool write_sound_alone(const Clip *clip, const char *path, Error *err)
{
    FILE *file = fopen(path, "wb");
    return write_sound(clip, (clip->to_ms - clip->from_ms) / clip->run->setup.rate, file, err) &&
           (fclose(file) == 0 || error_set(err, "%s", g_strerror(errno)));
}

static bool encode(const Clip *clip, const char *path, Error *err)
{
    const SDL_Surface *surface = canvas_surface(clip->offscreen->canvas);
    Encoding encoding = {.format = clip->format,
                         .width = surface->w,
                         .height = surface->h,
                         .fps = clip->fps,
                         .path = path};
    double length_ms = (double)count_frames(clip) * 1000 / clip->fps;
    if (clip->format->has_sound) {
        if (!write_sound(clip, length_ms, encoding.soundtrack = tmpfile(), err))
            return false;
        lseek(fileno(encoding.soundtrack), 0, SEEK_SET);
    }
    Process ffmpeg;
    bool started = ffmpeg_start(&ffmpeg, &encoding, err);
    g_clear_pointer(&encoding.soundtrack, fclose);
    if (!started)
        return false;
    bool fed = feed_frames(clip, &ffmpeg);
    bool finished = process_finish(&ffmpeg);
    return (fed && finished) || error_set(err, "ffmpeg failed, so nothing was written");
}

static bool encode_and_rename(const Clip *clip, Error *err)
{
    if (g_file_test(clip->path, G_FILE_TEST_IS_DIR))
        return error_set(err, "is a folder");
    g_autofree char *folder = g_path_get_dirname(clip->path);
    g_autofree char *draft = g_build_filename(folder, ".notefall-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(draft, 0, 0666);
    if (descriptor < 0)
        return error_set(err, "%s", g_strerror(errno));
    g_close(descriptor, NULL);
    bool written = (clip->offscreen ? encode : write_sound_alone)(clip, draft, err) &&
                   (rename(draft, clip->path) == 0 || error_set(err, "%s", g_strerror(errno)));
    if (!written)
        remove(draft);
    return written;
}

bool clip_write(const Clip *clip, Error *err)
{
    if (clip->offscreen && !ffmpeg_is_installed(err))
        return false;
    platform_hold_interrupts(true);
    bool written = encode_and_rename(clip, err);
    platform_hold_interrupts(false);
    return written || error_prefix(err, "%s", clip->path);
}
