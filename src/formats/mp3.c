#include "formats/mp3.h"

#include <glib.h>
#include <string.h>

enum { ID3_HEADER_BYTES = 10, ID3_HAS_FOOTER = 0x10, LAME_DELAY_AT = 21 };

size_t mp3_id3_size(Bytes start)
{
    if (start.size < ID3_HEADER_BYTES || memcmp(start.data, "ID3", 3) != 0)
        return 0;
    size_t size = 0;
    for (int i = 6; i < ID3_HEADER_BYTES; i++)
        size = size << 7 | (size_t)(start.data[i] & 0x7f);
    return size + (start.data[5] & ID3_HAS_FOOTER ? 2U : 1U) * (size_t)ID3_HEADER_BYTES;
}

bool mp3_read_header(const uint8_t *at, Mp3Header *header)
{
    // By whether it is MPEG 1, and by layer.
    static const short KBPS[2][3][16] = {
        {{0, 32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256, 0},
         {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0},
         {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0}},
        {{0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448, 0},
         {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 0},
         {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0}},
    };
    static const int RATES[4] = {44100, 48000, 32000, 0};
    static const int RATE_DIVISORS[4] = {4, 0, 2, 1}; // MPEG 2.5, none, 2 and 1.
    int layer = 4 - (at[1] >> 1 & 3);
    if (at[0] != 0xff || (at[1] & 0xe0) != 0xe0 || layer == 4)
        return false;
    int divisor = RATE_DIVISORS[at[1] >> 3 & 3];
    bool mpeg1 = divisor == 1, mono = at[3] >> 6 == 3;
    int kbps = KBPS[mpeg1][layer - 1][at[2] >> 4], rate = RATES[at[2] >> 2 & 3];
    if (divisor == 0 || kbps == 0 || rate == 0)
        return false;
    header->sample_rate = rate / divisor;
    header->samples = layer == 1 ? 384 : layer == 2 || mpeg1 ? 1152 : 576;
    int slot = layer == 1 ? 4 : 1, padding = at[2] >> 1 & 1;
    int slots = header->samples / 8 / slot * kbps * 1000 / header->sample_rate + padding;
    header->size = (size_t)slots * (size_t)slot;
    header->tag_at = MP3_HEADER_BYTES + (mpeg1 ? (mono ? 17U : 32U) : (mono ? 9U : 17U));
    return true;
}

static void read_tag(const uint8_t *frame, const Mp3Header *header, Mp3Start *mp3)
{
    static const size_t FIELD_BYTES[] = {4, 4, 100, 4}; // Each is there if its flag is set.
    size_t at = header->tag_at + 8;
    if (at > header->size)
        return;
    const uint8_t *tag = frame + header->tag_at;
    if (memcmp(tag, "Xing", 4) != 0 && memcmp(tag, "Info", 4) != 0)
        return;
    mp3->tag = tag[0] == 'X' ? MP3_XING : MP3_INFO;
    for (size_t i = 0; i < 4 && tag[7] & 1 && at + 4 <= header->size; i++)
        mp3->stated_frames = mp3->stated_frames << 8 | frame[at + i];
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
    for (size_t at = first; at + MP3_HEADER_BYTES <= end; at++) {
        Mp3Header header, next;
        if (!mp3_read_header(bytes + at, &header) || at + header.size + MP3_HEADER_BYTES > end ||
            !mp3_read_header(bytes + at + header.size, &next) ||
            next.sample_rate != header.sample_rate)
            continue;
        *mp3 = (Mp3Start){header.sample_rate, header.samples, MP3_UNTAGGED, 0, 0};
        read_tag(bytes + at, &header, mp3);
        return true;
    }
    return false;
}
