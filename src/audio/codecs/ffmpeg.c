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
#define PACKETS " -c copy -f framecrc"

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

static void list_packets(Helper *helper, const char *options, CodecFormat *format)
{
    Process listing;
    if (!start(&listing, helper->file, options))
        return;
    g_autoptr(GString) list = g_string_new(NULL);
    char part[16384];
    for (size_t size; (size = process_read(&listing, part, sizeof part)) > 0;)
        g_string_append_len(list, part, (gssize)size);
    process_kill(&listing);
    read_format(helper, list->str, format);
}

// Bare AAC has no index, but each frame's header gives its size. 0 unless it is all such frames.
static double bare_aac_length_s(Input *input)
{
    static const int RATES[16] = {96000, 88200, 64000, 48000, 44100, 32000, 24000,
                                  22050, 16000, 12000, 11025, 8000,  7350};
    enum { HEADER = 7, LONGEST_FRAME = 8192, BLOCK_FRAMES = 1024 };
    uint8_t frame[LONGEST_FRAME];
    double seconds = 0;
    input_seek(input, 0, SEEK_SET);
    while (input_read(input, frame, HEADER) == HEADER && memcmp(frame, "TAG", 3) != 0) {
        size_t size = (size_t)((frame[3] & 3) << 11 | frame[4] << 3 | frame[5] >> 5);
        int hz = RATES[frame[2] >> 2 & 15], blocks = (frame[6] & 3) + 1;
        if (frame[0] != 0xff || (frame[1] & 0xf6) != 0xf0 || hz == 0 || size < HEADER ||
            input_read(input, frame, size - HEADER) < size - HEADER)
            return 0;
        seconds += (double)(blocks * BLOCK_FRAMES) / hz;
    }
    return seconds;
}

// To list all the packets of an hour takes over a second, so that is the last resort.
static void measure(Helper *helper, Input *input, CodecFormat *format)
{
    double seconds = bare_aac_length_s(input);
    if (seconds > 0) {
        list_packets(helper, INPUT " -frames:a 1" PACKETS, format);
        format->frames = llround(seconds * helper->hz);
    } else {
        list_packets(helper, "-sseof -2 -copyts -start_at_zero " INPUT PACKETS, format);
    }
    if (helper->hz == 0)
        list_packets(helper, INPUT PACKETS, format);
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
        measure(helper, input, format);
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
