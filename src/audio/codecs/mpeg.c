// MP3 and its two older layers, bare or inside a WAV. mpg123 drops the delay that a LAME tag
// states, which is what importers count on (see formats/mp3.h).
#include <glib.h>
#include <mpg123.h>

#include "audio/codecs/codec.h"
#include "audio/codecs/mpeg_frames.h"

typedef struct {
    Bytes bytes;
    Input input; // Of those bytes.
    MpegFrames frames;
    mpg123_handle *handle;
} Mpeg;

static mpg123_ssize_t give_bytes(void *input, void *buffer, size_t size)
{
    return (mpg123_ssize_t)input_read(input, buffer, size);
}

static off_t move_in(void *input, off_t offset, int whence)
{
    return input_seek(input, offset, whence) == 0 ? input_tell(input) : -1;
}

static void close_mpeg(void *self)
{
    Mpeg *mpeg = self;
    mpg123_delete(mpeg->handle);
    if (mpeg->input.file)
        fclose(mpeg->input.file);
    ARRAY_FREE(&mpeg->frames.losses);
    bytes_free(&mpeg->bytes);
    g_free(mpeg);
}

static bool start_decoding(Mpeg *mpeg, long *hz)
{
    mpeg->input.file = fmemopen(mpeg->bytes.data, mpeg->bytes.size, "rb");
    mpg123_handle *handle = mpeg->handle = mpg123_new(NULL, NULL);
    mpg123_param(handle, MPG123_ADD_FLAGS, MPG123_QUIET, 0);
    mpg123_format_none(handle);
    mpg123_format2(handle, 0, MPG123_STEREO, MPG123_ENC_FLOAT_32);
    mpg123_replace_reader_handle(handle, give_bytes, move_in, NULL);
    return mpeg->input.file && mpg123_open_handle(handle, &mpeg->input) == MPG123_OK &&
           mpg123_getformat(handle, hz, NULL, NULL) == MPG123_OK;
}

// Such frames do not state their size, and are left to the library.
static bool has_free_bit_rate(const Input *input)
{
    const uint8_t *head = (const uint8_t *)input->head;
    return head[0] == 0xff && (head[1] & 0xe6) == 0xe2 && head[2] >> 4 == 0;
}

// mpg123_scan would do, but it keeps the delay in a file that is shorter than its tag says.
static int64_t length_of(const Mpeg *mpeg)
{
    const MpegFrames *frames = &mpeg->frames;
    if (frames->count == 0)
        return mpg123_scan(mpeg->handle) == MPG123_OK ? mpg123_length(mpeg->handle) : 0;
    return frames->count == frames->start.stated_frames
               ? mpg123_length(mpeg->handle)
               : (int64_t)frames->count * frames->start.frame_samples;
}

static void *open_mpeg(Input *input, CodecFormat *format, G_GNUC_UNUSED Error *err)
{
    if (input_is_container(input))
        return NULL;
    Mpeg *mpeg = g_new0(Mpeg, 1);
    mpeg->bytes.data = g_try_malloc((size_t)input->size);
    if (mpeg->bytes.data)
        mpeg->bytes.size = input_read(input, mpeg->bytes.data, (size_t)input->size);
    long hz = 0;
    if (!(has_free_bit_rate(input) || mpeg_frames_mend(&mpeg->bytes, &mpeg->frames)) ||
        !start_decoding(mpeg, &hz)) {
        close_mpeg(mpeg);
        return NULL;
    }
    *format = (CodecFormat){(int)hz, length_of(mpeg)};
    return mpeg;
}

static int64_t seek_mpeg(void *self, int64_t frame)
{
    off_t reached = mpg123_seek(((Mpeg *)self)->handle, frame, SEEK_SET);
    return reached < 0 ? frame : reached;
}

static bool is_lost(const Mpeg *mpeg, int64_t frame)
{
    size_t begun = ARRAY_COUNT_UP_TO(&mpeg->frames.losses, (double)frame + CODEC_CHUNK_FRAMES);
    return begun > 0 && (double)frame < mpeg->frames.losses.items[begun - 1].end;
}

static size_t read_mpeg(void *self, float *out, int64_t *first)
{
    const size_t frame_size = CHANNELS * sizeof *out;
    Mpeg *mpeg = self;
    for (;;) {
        size_t size = 0;
        int status = mpg123_read(mpeg->handle, out, CODEC_CHUNK_FRAMES * frame_size, &size);
        if (size == 0 ? status != MPG123_NEW_FORMAT : !is_lost(mpeg, *first))
            return size / frame_size;
        *first += (int64_t)(size / frame_size);
    }
}

static bool is_mpeg_whole(void *self)
{
    return ((Mpeg *)self)->frames.losses.count == 0;
}

const Codec MPEG_CODEC = {open_mpeg, seek_mpeg, read_mpeg, is_mpeg_whole, close_mpeg};
