#include "audio/codecs/mpeg_frames.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "audio/codecs/codec.h"

// So many headers in a row are no accident.
enum { CHAIN_FRAMES = 3 };
// A frame borrows bits from those before it, and a tag's delay moves all by up to one frame.
enum { SPOILT_BEFORE = 2, SPOILT_AFTER = 3 };

// Whole frames in a row.
typedef struct {
    size_t at, size, count;
    size_t junk_after; // Bytes up to the next stretch, unless they are tags.
} Stretch;

typedef ARRAY(Stretch) Stretches;

// `kind` is another frame of the file, or zeroed while none is known.
static bool header_at(Bytes file, size_t at, const Mp3Header *kind, Mp3Header *header)
{
    return at + MP3_HEADER_BYTES <= file.size &&
           mp3_read_header((const uint8_t *)file.data + at, header) &&
           (kind->samples == 0 ||
            (header->samples == kind->samples && header->sample_rate == kind->sample_rate));
}

static bool is_tag_at(Bytes file, size_t at)
{
    const char *text = file.data + at;
    return file.size - at >= 3 && (memcmp(text, "ID3", 3) == 0 || memcmp(text, "TAG", 3) == 0 ||
                                   memcmp(text, "APE", 3) == 0);
}

static bool find_stretch(Bytes file, size_t from, Mp3Header *kind, Stretch *stretch)
{
    for (size_t at = from; at < file.size; at++) {
        Mp3Header first, header;
        if (!header_at(file, at, kind, &first))
            continue;
        size_t end = at, count = 0;
        for (; header_at(file, end, &first, &header) && end + header.size <= file.size; count++)
            end += header.size;
        if (count >= CHAIN_FRAMES || (at == from && count > 0 && end == file.size)) {
            *kind = first;
            *stretch = (Stretch){at, end - at, count, 0};
            return true;
        }
    }
    return false;
}

static Stretches list_stretches(Bytes file, Mp3Header *kind)
{
    Stretches stretches = {0};
    Stretch next;
    for (size_t end = 0; find_stretch(file, end, kind, &next); end = next.at + next.size) {
        if (stretches.count > 0 && !is_tag_at(file, end))
            ARRAY_LAST(&stretches).junk_after = next.at - end;
        ARRAY_PUSH(&stretches, next);
    }
    return stretches;
}

// The file's own count is exact, unless it was cut short or joined to another. Failing that, the
// junk is taken to lie where frames of the average size were.
static double lost_per_junk_byte(Bytes file, const Stretches *stretches, const Mp3Header *kind,
                                 const Mp3Start *start)
{
    size_t size = 0, count = 0, junk = 0;
    ARRAY_EACH (stretch, stretches) {
        size += stretch->size;
        count += stretch->count;
        junk += stretch->junk_after;
    }
    size_t end = ARRAY_LAST(stretches).at + ARRAY_LAST(stretches).size;
    bool cut_short = header_at(file, end, kind, &(Mp3Header){0});
    double stated = start->stated_frames + 1.0;
    bool trusted = junk > 0 && !cut_short && stated >= (double)count &&
                   stated * kind->samples / kind->sample_rate * 1000 <= LONGEST_FILE_MS;
    return trusted ? (stated - (double)count) / (double)junk : (double)count / (double)size;
}

// The smallest frames that there are, like the given one, with nothing in them.
static void append_silence(GByteArray *out, const char *like, size_t count)
{
    uint8_t frame[256] = {0};
    memcpy(frame, like, MP3_HEADER_BYTES);
    frame[1] |= 1;                                 // No checksum,
    frame[2] = (uint8_t)(0x10 | (frame[2] & 0xc)); // the lowest bit rate and no padding.
    Mp3Header header;
    for (size_t i = 0; i < count && mp3_read_header(frame, &header); i++)
        g_byte_array_append(out, frame, (guint)header.size);
}

static Bytes join(Bytes file, const Stretches *stretches, const Mp3Header *kind, MpegFrames *frames)
{
    double per_byte = lost_per_junk_byte(file, stretches, kind, &frames->start);
    GByteArray *out = g_byte_array_new();
    ARRAY_EACH (stretch, stretches) {
        g_byte_array_append(out, (const uint8_t *)file.data + stretch->at, (guint)stretch->size);
        frames->count += stretch->count;
        size_t lost = (size_t)llround((double)stretch->junk_after * per_byte);
        if (lost == 0)
            continue;
        append_silence(out, file.data + stretch->at, lost);
        double first = (double)frames->count - SPOILT_BEFORE;
        frames->count += lost;
        ARRAY_PUSH(&frames->losses,
                   (MpegLoss){first * kind->samples,
                              ((double)frames->count + SPOILT_AFTER) * kind->samples});
    }
    size_t size = out->len;
    return (Bytes){(char *)g_byte_array_free(out, false), size};
}

bool mpeg_frames_mend(Bytes *file, MpegFrames *frames)
{
    Mp3Header kind = {0};
    Stretches stretches = list_stretches(*file, &kind);
    if (stretches.count == 0)
        return false;
    Stretch first = stretches.items[0];
    *frames = (MpegFrames){.start = {kind.sample_rate, kind.samples, MP3_UNTAGGED, 0, 0}};
    mp3_read_start((Bytes){file->data + first.at, first.size}, &frames->start);
    if (stretches.count == 1) {
        if (first.at > 0)
            memmove(file->data, file->data + first.at, first.size);
        file->size = first.size;
        frames->count = first.count;
    } else {
        Bytes joined = join(*file, &stretches, &kind, frames);
        bytes_free(file);
        *file = joined;
    }
    frames->count -= frames->start.tag != MP3_UNTAGGED;
    ARRAY_FREE(&stretches);
    return true;
}
