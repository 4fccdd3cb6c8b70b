// mp3.h: what the start of an MP3 file says about where its music begins.
#ifndef FORMATS_MP3_H
#define FORMATS_MP3_H

#include <stdint.h>

#include "base/file.h"

// How far past its ID3 tag a file's first frame is looked for.
#define MP3_SEARCH_BYTES ((size_t)16384)

// The first frame may hold no music, but a tag with one of two names.
typedef enum { MP3_UNTAGGED, MP3_XING, MP3_INFO } Mp3Tag;

typedef struct {
    int sample_rate;
    int frame_samples;
    Mp3Tag tag;
    int encoder_delay;      // In samples, from the tag's LAME part; 0 without one.
    uint32_t stated_frames; // How many follow the tag, by its own account; 0 without one.
} Mp3Start;

enum { MP3_HEADER_BYTES = 4 };

// The header of a frame of MPEG audio, of any layer.
typedef struct {
    int sample_rate;
    int samples;
    size_t size;
    size_t tag_at; // Past the header and the side information.
} Mp3Header;

bool mp3_read_header(const uint8_t *at, Mp3Header *header);

// The length of the ID3 tag that these bytes begin with, or 0.
size_t mp3_id3_size(Bytes start);

// False if no two frames in a row follow the ID3 tag.
bool mp3_read_start(Bytes start, Mp3Start *mp3);

#endif
