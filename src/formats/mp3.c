#include "formats/mp3.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>

enum { HEADER_BYTES = 4, ID3_HEADER_BYTES = 10, LAME_DELAY_AT = 21 };

typedef struct {
    int sample_rate;
    int samples;
    size_t size;
    size_t tag_at; // Past the header and the side information.
} FrameHeader;

size_t mp3_id3_size(Bytes start)
{
    if (start.size < ID3_HEADER_BYTES || memcmp(start.data, "ID3", 3) != 0)
        return 0;
    size_t size = 0;
    for (int i = 6; i < ID3_HEADER_BYTES; i++)
        size = size << 7 | (size_t)(start.data[i] & 0x7f);
    return ID3_HEADER_BYTES + size;
}

static bool read_header(const uint8_t *at, FrameHeader *header)
{
    static const int KBPS[2][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0},
    };
    static const int RATES[4] = {44100, 48000, 32000, 0};
    static const int RATE_DIVISORS[4] = {4, 0, 2, 1}; // MPEG 2.5, none, 2 and 1.
    if (at[0] != 0xff || (at[1] & 0xe6) != 0xe2)      // The sync bits, and layer III.
        return false;
    int divisor = RATE_DIVISORS[at[1] >> 3 & 3];
    bool mpeg1 = divisor == 1, mono = at[3] >> 6 == 3;
    int kbps = KBPS[mpeg1][at[2] >> 4], rate = RATES[at[2] >> 2 & 3];
    if (divisor == 0 || kbps == 0 || rate == 0)
        return false;
    header->sample_rate = rate / divisor;
    header->samples = mpeg1 ? 1152 : 576;
    size_t padding = at[2] >> 1 & 1;
    header->size = (size_t)(header->samples / 8 * kbps * 1000 / header->sample_rate) + padding;
    header->tag_at = HEADER_BYTES + (mpeg1 ? (mono ? 17U : 32U) : (mono ? 9U : 17U));
    return true;
}

static void read_tag(const uint8_t *frame, const FrameHeader *header, Mp3Start *mp3)
{
    static const size_t FIELD_BYTES[] = {4, 4, 100, 4}; // Each is there if its flag is set.
    size_t at = header->tag_at + 8;
    if (at > header->size)
        return;
    const uint8_t *tag = frame + header->tag_at;
    if (memcmp(tag, "Xing", 4) != 0 && memcmp(tag, "Info", 4) != 0)
        return;
    mp3->tag = tag[0] == 'X' ? MP3_XING : MP3_INFO;
    for (size_t field = 0; field < G_N_ELEMENTS(FIELD_BYTES); field++)
        at += tag[7] >> field & 1 ? FIELD_BYTES[field] : 0;
    // The LAME part opens with the encoder's name.
    if (at + LAME_DELAY_AT + 2 <= header->size && frame[at] != 0)
        mp3->encoder_delay = frame[at + LAME_DELAY_AT] << 4 | frame[at + LAME_DELAY_AT + 1] >> 4;
}

bool mp3_read_start(Bytes start, Mp3Start *mp3)
{
    const uint8_t *bytes = (const uint8_t *)start.data;
    size_t first = mp3_id3_size(start);
    size_t end = MIN(start.size, first + MP3_SEARCH_BYTES);
    for (size_t at = first; at + HEADER_BYTES <= end; at++) {
        FrameHeader header, next;
        if (!read_header(bytes + at, &header) || at + header.size + HEADER_BYTES > end ||
            !read_header(bytes + at + header.size, &next) || next.sample_rate != header.sample_rate)
            continue;
        *mp3 = (Mp3Start){header.sample_rate, header.samples, MP3_UNTAGGED, 0};
        read_tag(bytes + at, &header, mp3);
        return true;
    }
    return false;
}
