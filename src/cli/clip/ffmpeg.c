#include "cli/clip/ffmpeg.h"

#include <glib.h>

#include "base/file.h"

// What every player can show: even sizes, 4:2:0, and colours that say what they are.
#define VIDEO                                                                                      \
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt yuv420p "             \
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "

// A palette made from the whole clip would have ffmpeg hold every frame in memory.
#define PALETTE_FRAMES 32
#define PALETTE_END G_STRINGIFY(PALETTE_FRAMES)

static const ClipFormat FORMATS[] = {
    {.extension = ".mp4",
     .usual_fps = 60,
     .most_fps = 240,
     .has_sound = true,
     .options = VIDEO "-c:v libx264 -preset veryfast -crf 18 -c:a aac -b:a 192k "
                      "-movflags +faststart -f mp4"},
    // With Opus, ffmpeg would put the picture 7 ms behind the sound.
    {.extension = ".webm",
     .usual_fps = 60,
     .most_fps = 240,
     .has_sound = true,
     .options = VIDEO "-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -row-mt 1 -crf 26 -b:v 0 "
                      "-c:a libvorbis -q:a 6 -f webm"},
    // A GIF's frames last whole hundredths of a second, and browsers slow down those that last one.
    {.extension = ".gif",
     .usual_fps = 25,
     .most_fps = 50,
     .palette_frames = PALETTE_FRAMES,
     .options = "-lavfi split[first][rest];"
                "[first]trim=end_frame=" PALETTE_END ",palettegen[palette];"
                "[rest]trim=start_frame=" PALETTE_END ",setpts=PTS-STARTPTS[clip];"
                "[clip][palette]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle -f gif"},
    {.extension = ".wav", .has_sound = true},
};

const ClipFormat *clip_format_of(const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if (file_has_extension(path, FORMATS[i].extension))
            return &FORMATS[i];
    return NULL;
}

bool ffmpeg_is_installed(Error *err)
{
    g_autofree char *program = g_find_program_in_path("ffmpeg");
    return program || error_set(err, "notefall: clips need ffmpeg, which was not found; install it "
                                     "with \"sudo apt install ffmpeg\"");
}

bool ffmpeg_start(Process *process, const Encoding *encoding, Error *err)
{
    g_autoptr(GString) options = g_string_new("ffmpeg -v error -nostdin -y ");
    g_string_append_printf(options, "-f rawvideo -pix_fmt bgr0 -s %dx%d -framerate %d -i pipe:0 ",
                           encoding->width, encoding->height, encoding->fps);
    if (encoding->soundtrack)
        g_string_append(options, "-f wav -i pipe:3 ");
    g_string_append(options, encoding->format->options);

    // The path is one word whatever it holds, and the prefix keeps it from being a URL or an
    // option.
    g_auto(GStrv) fixed = g_strsplit(options->str, " ", -1);
    g_autofree char *output = g_strconcat("file:", encoding->path, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)fixed);
    g_strv_builder_add(builder, output);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    return process_start(process, words, encoding->soundtrack, err);
}
