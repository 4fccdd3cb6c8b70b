// render.c: what a player would see, as a picture or a clip.
#include <glib.h>
#include <stdio.h>

#include "cli/clip.h"
#include "cli/commands.h"
#include "cli/watched.h"
#include "draw/offscreen.h"
#include "formats/media.h"

#define SMALLEST_SIDE 16
#define LARGEST_SIDE 8192

typedef struct {
    int width, height;
} Size;

static bool parse_side(const char *text, int *side)
{
    gint64 value = 0;
    bool valid = g_ascii_string_to_signed(text, 10, SMALLEST_SIDE, LARGEST_SIDE, &value, NULL);
    *side = (int)value;
    return valid;
}

static int argument_size(const Arguments *arguments, Size *size)
{
    const char *text = argument_text(arguments, "--size");
    if (!text)
        return EXIT_OK;
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", -1);
    if (g_strv_length(sides) == 2 && parse_side(sides[0], &size->width) &&
        parse_side(sides[1], &size->height))
        return EXIT_OK;
    return fail_usage(arguments, "--size: \"%s\" is not WxH with sides from %d to the limit of %d",
                      text, SMALLEST_SIDE, LARGEST_SIDE);
}

// NULL, for the game's own, if the chart has none that can be shown.
static Picture *load_background(const Chart *chart, Size size)
{
    if (!*chart->background)
        return NULL;
    Bytes bytes;
    Error err;
    Picture *picture = NULL;
    if (media_read(media_of(chart, MEDIA_PICTURE), &bytes, &err)) {
        picture =
            picture_decode(bytes, MAX(PICTURE_BACKGROUND_SIDE, MAX(size.width, size.height)), &err);
        bytes_free(&bytes);
        if (!picture)
            error_write_prefix(&err, "%s", chart->background);
    }
    if (!picture)
        print_line(stderr, "%s: warning: %s", chart->path, err.message);
    return picture;
}

// *skin stays NULL if none is asked for.
static int load_skin(const Arguments *arguments, Skin **skin)
{
    const char *path = argument_text(arguments, "--skin");
    if (!path)
        return EXIT_OK;
    Error err;
    if (!(*skin = skin_load(path, &err)))
        return fail_input(&err);
    ARRAY_EACH (warning, &(*skin)->warnings)
        print_line(stderr, "%s: warning: %s", path, warning->message);
    return EXIT_OK;
}

static int render_picture(const Arguments *arguments, const Watched *watched, Offscreen *offscreen)
{
    double ms = 0;
    int status = argument_time(arguments, "--at", &watched->chart, &ms);
    if (status != EXIT_OK)
        return status;
    Error err;
    SDL_Surface *frame = offscreen_draw(offscreen, ms, watched->speed);
    return picture_save_png(frame, argument_text(arguments, "-o"), &err) ? EXIT_OK
                                                                         : fail_input(&err);
}

// With no offscreen, it is sound alone.
static int render_clip(const Arguments *arguments, const Watched *watched, const Skin *skin,
                       Offscreen *offscreen)
{
    Clip clip = {.path = argument_text(arguments, "-o"),
                 .run = &watched->run,
                 .hit_sound = skin ? skin->hit_sound : (Bytes){0},
                 .offscreen = offscreen,
                 .speed = watched->speed};
    clip.format = clip_format_of(clip.path);
    clip.fps = clip.format->usual_fps;
    int status = argument_integer(arguments, "--fps", 1, clip.format->most_fps, &clip.fps);
    if (status == EXIT_OK)
        status = argument_time(arguments, "--from", &watched->chart, &clip.from_ms);
    if (status == EXIT_OK)
        status = argument_time(arguments, "--to", &watched->chart, &clip.to_ms);
    if (status != EXIT_OK)
        return status;
    if (clip.to_ms <= clip.from_ms)
        return fail_usage(arguments, "--to must be later than --from");
    if (clip.to_ms - clip.from_ms > LIMIT_CLIP_MS)
        return fail_usage(arguments, "--from and --to are further apart than the limit of 1 hour");
    Error err;
    return clip_write(&clip, &err) ? EXIT_OK : fail_input(&err);
}

static bool is_sound_alone(const Arguments *arguments)
{
    const ClipFormat *format = clip_format_of(argument_text(arguments, "-o"));
    return format && !format->options;
}

static int check_usage(const Arguments *arguments)
{
    const char *out = argument_text(arguments, "-o");
    bool at = argument_text(arguments, "--at");
    bool from = argument_text(arguments, "--from");
    bool to = argument_text(arguments, "--to");
    if (!out)
        return fail_usage(arguments, "-o OUT is required");
    if (is_sound_alone(arguments) && argument_text(arguments, "--fps"))
        return fail_usage(arguments, "--fps is not for a .wav");
    if (clip_format_of(out))
        return from && to && !at
                   ? EXIT_OK
                   : fail_usage(arguments, "a clip takes --from TIME and --to TIME, and no --at");
    if (!file_has_extension(out, ".png"))
        return fail_usage(arguments, "-o: \"%s\" does not end in .png, .mp4, .webm, .gif or .wav",
                          out);
    if (from || to || argument_text(arguments, "--fps"))
        return fail_usage(arguments, "--from, --to and --fps are for clips, and not for a .png");
    return at ? EXIT_OK : fail_usage(arguments, "--at TIME is required");
}

static int render_with(const Arguments *arguments, const Watched *watched, const Skin *skin,
                       Size size)
{
    if (is_sound_alone(arguments))
        return render_clip(arguments, watched, skin, NULL);
    Picture *background = load_background(&watched->chart, size);
    Offscreen offscreen;
    Error err;
    int status;
    if (offscreen_open(&offscreen, &watched->run, &watched->motion, background, size.width,
                       size.height, &err)) {
        offscreen.scene.skin = skin;
        status = argument_text(arguments, "--at")
                     ? render_picture(arguments, watched, &offscreen)
                     : render_clip(arguments, watched, skin, &offscreen);
        offscreen_close(&offscreen);
    } else {
        status = fail_input(&err);
    }
    picture_release(background);
    return status;
}

static int render(const Arguments *arguments)
{
    Size size = {1280, 720};
    Watched watched;
    int status = check_usage(arguments);
    if (status == EXIT_OK)
        status = argument_size(arguments, &size);
    if (status == EXIT_OK)
        status = watched_open(&watched, arguments);
    if (status != EXIT_OK)
        return status;

    Skin *skin = NULL;
    status = load_skin(arguments, &skin);
    if (status == EXIT_OK)
        status = render_with(arguments, &watched, skin, size);
    skin_free(skin);
    watched_free(&watched);
    return status;
}

const Command RENDER_COMMAND = {
    .name = "render",
    .operands = "CHART (--at TIME | --from TIME --to TIME) -o OUT",
    .summary = "Draws the frame that a player would see, or a clip with its sound.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"--at", "TIME", "the instant to draw"},
                {"--from", "TIME", "where a clip begins"},
                {"--to", "TIME", "where it ends"},
                {"-o", "OUT",
                 "a .png for an instant; a .mp4, .webm or .gif for a clip; a .wav for its sound"},
                {"--fps", "N", "a clip's frames per second; 60 unless given, or 25 in a .gif"},
                {"--size", "WxH", "in pixels; 1280x720 unless given"},
                {"--skin", "PATH", "an osu!mania skin: a folder or an .osk"},
                OPTION_SPEED,
                OPTION_REPLAY,
                OPTION_CHART},
    .run = render,
};
