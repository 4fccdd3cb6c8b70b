// batch.h: gathers quads for the GPU, and hands each run of them to SDL_RenderGeometry at once.
#ifndef DRAW_CANVAS_BATCH_H
#define DRAW_CANVAS_BATCH_H

#include "draw/canvas/quad.h"

#define BATCH_QUADS 4096

typedef struct {
    SDL_Renderer *renderer;
    Atlas *atlas;
    SDL_Texture *atlas_texture; // Made when it is first needed.
    bool failed;                // Whether the renderer has refused anything.

    // What the waiting quads have in common.
    SDL_Texture *texture;
    bool additive;
    SDL_Rect clip;

    int count;
    SDL_Vertex vertices[BATCH_QUADS][4];
    int indexes[BATCH_QUADS][6];
} Batch;

void batch_add(Batch *batch, SDL_Rect clip, const Quad *quad);
void batch_flush(Batch *batch);

// Forgets the waiting quads and the atlas's texture.
void batch_reset(Batch *batch);

#endif
