// picture_header.h: a picture's size from its header, which SDL_image cannot tell without first
// allocating all of it. The libraries that can, gdk-pixbuf and stb_image, do not know WebP.
#ifndef DRAW_PICTURE_HEADER_H
#define DRAW_PICTURE_HEADER_H

#include <stdint.h>

#include "base/file.h"

typedef struct {
    uint32_t width, height;
} PictureSize;

// Fails unless the bytes begin as a PNG, JPEG, GIF, BMP or WebP file does.
bool picture_header_size(Bytes bytes, PictureSize *size);

#endif
