// AAC, and whatever else comes in a known container, through an ffmpeg process: Debian's libraries
// for it are under the GPL. A seek starts another process.
#include <glib.h>
#include <math.h>
#include <string.h>

#include "audio/codecs/codec.h"
#include "base/platform_process.h"

// Only these containers, so that a file cannot be a playlist that names others.
#define INPUT                                                                                      \
    "-protocol_whitelist file -format_whitelist mov,aac,matroska,asf,wav,ogg -i /dev/fd/3 "        \
    "-map 0:a:0"

typedef struct {
    FILE *file;
    FILE *copy; // Of an input that is in memory.
    Process decoding;
    bool running;
    int hz;
    bool seeks_exactly; // Its times are not rounded to the millisecond.
} Helper;

static bool start(Process *process, FILE *file, const char *options)
{
    g_autofree char *line = g_strconcat("ffmpeg -v quiet -nostdin ", options, " -", NULL);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    return process_start_reading(process, words, file, &(Error){0});
}

static void stop_decoding(Helper *helper)
{
    if (helper->running)
        process_kill(&helper->decoding);
    helper->running = false;
}

static int64_t seek_helper(void *self, int64_t frame)
{
    Helper *helper = self;
    stop_decoding(helper);
    long seconds = helper->seeks_exactly ? frame / helper->hz : 0;
    g_autofree char *from = seconds > 0 ? g_strdup_printf("-ss %ld ", seconds) : g_strdup("");
    g_autofree char *options = g_strconcat(from, INPUT " -ac 2 -f f32le", NULL);
    helper->running = start(&helper->decoding, helper->file, options);
    return seconds * helper->hz;
}

// From a list of the packets: "#tb 0: 1/44100", "#sample_rate 0: 44100", and then for each one
// "stream, decoding time, time, length, ...".
static void read_format(Helper *helper, const char *list, CodecFormat *format)
{
    const char *unit = strstr(list, "#tb 0: 1/"), *rate = strstr(list, "#sample_rate 0: ");
    const char *last = g_strrstr(list, "\n0,");
    g_auto(GStrv) fields = g_strsplit(last ? last : "", ",", 5);
    if (!unit || !rate || g_strv_length(fields) < 5)
        return;
    gint64 ticks_per_s = g_ascii_strtoll(strchr(unit, '/') + 1, NULL, 10);
    gint64 hz = g_ascii_strtoll(strchr(rate, ':') + 1, NULL, 10);
    if (ticks_per_s <= 0 || hz <= 0 || hz > INT_MAX)
        return;
    double ticks = g_ascii_strtod(fields[2], NULL) + g_ascii_strtod(fields[3], NULL);
    double frames = fmin(ticks * (double)hz / (double)ticks_per_s, (double)INT_MAX * 1000);
    *format = (CodecFormat){(int)hz, llround(frames)};
    helper->hz = format->hz;
    helper->seeks_exactly = ticks_per_s % hz == 0;
}

static void measure(Helper *helper, CodecFormat *format)
{
    Process listing;
    if (!start(&listing, helper->file, INPUT " -c copy -f framecrc"))
        return;
    g_autoptr(GString) list = g_string_new(NULL);
    char part[16384];
    for (size_t size; (size = process_read(&listing, part, sizeof part)) > 0;)
        g_string_append_len(list, part, (gssize)size);
    process_kill(&listing);
    read_format(helper, list->str, format);
}

static FILE *copy_to_disk(Input *input)
{
    FILE *copy = tmpfile();
    char part[16384];
    for (size_t size; copy && (size = input_read(input, part, sizeof part)) > 0;)
        fwrite(part, 1, size, copy);
    if (copy)
        fflush(copy);
    return copy;
}

static void close_helper(void *self)
{
    Helper *helper = self;
    stop_decoding(helper);
    if (helper->copy)
        fclose(helper->copy);
    g_free(helper);
}

static void *open_helper(Input *input, CodecFormat *format, Error *err)
{
    if (!input_is_container(input) && !input_holds(input, 8, "WAVE"))
        return NULL;
    g_autofree char *program = g_find_program_in_path("ffmpeg");
    if (!program) {
        error_write(err, "is AAC or another format that needs ffmpeg, which was not found; "
                         "install it with \"sudo apt install ffmpeg\"");
        return NULL;
    }
    Helper *helper = g_new0(Helper, 1);
    helper->file = fileno(input->file) >= 0 ? input->file : (helper->copy = copy_to_disk(input));
    if (helper->file) {
        seek_helper(helper, 0); // The two processes take as long to start as one.
        measure(helper, format);
    }
    if (helper->hz > 0)
        return helper;
    close_helper(helper);
    return NULL;
}

static size_t read_helper(void *self, float *out, G_GNUC_UNUSED int64_t *first)
{
    const size_t frame_size = CHANNELS * sizeof *out;
    Helper *helper = self;
    return helper->running
               ? process_read(&helper->decoding, out, CODEC_CHUNK_FRAMES * frame_size) / frame_size
               : 0;
}

static bool is_helper_whole(G_GNUC_UNUSED void *self)
{
    return false;
}

const Codec FFMPEG_CODEC = {open_helper, seek_helper, read_helper, is_helper_whole, close_helper};
