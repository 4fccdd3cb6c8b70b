#include "draw/picture_header.h"

#include <string.h>

// Reading past the end gives zeros, and the decoder then says what is wrong.
static uint32_t byte_at(Bytes bytes, size_t at)
{
    return at < bytes.size ? (uint8_t)bytes.data[at] : 0;
}

static uint32_t big_endian(Bytes bytes, size_t at, size_t length)
{
    uint32_t value = 0;
    for (size_t i = 0; i < length; i++)
        value = value << 8 | byte_at(bytes, at + i);
    return value;
}

static uint32_t little_endian(Bytes bytes, size_t at, size_t length)
{
    uint32_t value = 0;
    for (size_t i = length; i > 0; i--)
        value = value << 8 | byte_at(bytes, at + i - 1);
    return value;
}

static bool has_text(Bytes bytes, size_t at, const char *text)
{
    return at + strlen(text) <= bytes.size && memcmp(bytes.data + at, text, strlen(text)) == 0;
}

static PictureSize jpeg_size(Bytes bytes)
{
    for (size_t at = 2; at < bytes.size;) {
        uint32_t marker = byte_at(bytes, at + 1);
        bool has_length = marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > 0xd9);
        bool starts_frame = marker >> 4 == 0xc && marker != 0xc4 && marker != 0xcc;
        if (byte_at(bytes, at) != 0xff || !has_length)
            at++;
        else if (starts_frame)
            return (PictureSize){big_endian(bytes, at + 7, 2), big_endian(bytes, at + 5, 2)};
        else
            at += 2 + big_endian(bytes, at + 2, 2);
    }
    return (PictureSize){0};
}

// It is the first frame that is decoded, and that may be larger than the screen that it is for.
static PictureSize gif_size(Bytes bytes)
{
    uint32_t flags = byte_at(bytes, 10);
    size_t at = 13 + (flags & 0x80 ? (size_t)6 << (flags & 7) : 0);
    while (at < bytes.size && bytes.data[at] != ',') {
        if (bytes.data[at] == '!')
            for (at += 2; byte_at(bytes, at) > 0;)
                at += 1 + byte_at(bytes, at);
        at++;
    }
    return (PictureSize){little_endian(bytes, at + 5, 2), little_endian(bytes, at + 7, 2)};
}

static PictureSize bmp_size(Bytes bytes)
{
    const uint32_t oldest_header_size = 12;
    if (little_endian(bytes, 14, 4) == oldest_header_size)
        return (PictureSize){little_endian(bytes, 18, 2), little_endian(bytes, 20, 2)};
    uint32_t height = little_endian(bytes, 22, 4); // Negative if the rows run downwards.
    return (PictureSize){little_endian(bytes, 18, 4), height >> 31 ? 0 - height : height};
}

static PictureSize webp_size(Bytes bytes)
{
    if (has_text(bytes, 12, "VP8X"))
        return (PictureSize){little_endian(bytes, 24, 3) + 1, little_endian(bytes, 27, 3) + 1};
    if (has_text(bytes, 12, "VP8L")) {
        uint32_t both = little_endian(bytes, 21, 4);
        return (PictureSize){(both & 0x3fff) + 1, (both >> 14 & 0x3fff) + 1};
    }
    return (PictureSize){little_endian(bytes, 26, 2) & 0x3fff,
                         little_endian(bytes, 28, 2) & 0x3fff};
}

bool picture_header_size(Bytes bytes, PictureSize *size)
{
    if (has_text(bytes, 0, "\x89PNG"))
        *size = (PictureSize){big_endian(bytes, 16, 4), big_endian(bytes, 20, 4)};
    else if (has_text(bytes, 0, "\xff\xd8"))
        *size = jpeg_size(bytes);
    else if (has_text(bytes, 0, "GIF8"))
        *size = gif_size(bytes);
    else if (has_text(bytes, 0, "BM"))
        *size = bmp_size(bytes);
    else if (has_text(bytes, 0, "RIFF") && has_text(bytes, 8, "WEBP"))
        *size = webp_size(bytes);
    else
        return false;
    return true;
}
