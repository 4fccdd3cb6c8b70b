// canvas.h: immediate-mode, anti-aliased 2D drawing. Everything is in logical units, of which the
// canvas is at least 960 wide and 720 high at any size or density: 1280x720 is one to one.
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include <SDL_render.h>

#include "draw/colour.h"
#include "draw/picture.h"

typedef struct Canvas Canvas;

// Both return NULL on failure, as when the system has no font. The renderer stays the caller's,
// and must outlive the canvas or be replaced first.
Canvas *canvas_new(SDL_Renderer *renderer, Error *err);
Canvas *canvas_new_offscreen(int width_px, int height_px, Error *err); // Needs no display.
void canvas_free(Canvas *canvas);

// Drops every texture, to be rebuilt as it is needed: call it after the device is lost. To change
// renderers, pass NULL before destroying the old one, and then the new one.
void canvas_set_renderer(Canvas *canvas, SDL_Renderer *renderer);

// A frame is begin, drawing that covers the whole canvas, end, and the caller's SDL_RenderPresent.
// canvas_end returns false if the renderer refused any of it.
void canvas_begin(Canvas *canvas);
bool canvas_end(Canvas *canvas);

// An offscreen canvas's pixels, SDL_PIXELFORMAT_RGB888; up to date after canvas_end.
SDL_Surface *canvas_surface(const Canvas *canvas);

Rect canvas_bounds(const Canvas *canvas);
double canvas_scale(const Canvas *canvas); // Pixels to a logical unit.

// From a mouse event's coordinates.
Point canvas_from_window(const Canvas *canvas, int x, int y);

// Clips nest, 8 deep at most.
void canvas_push_clip(Canvas *canvas, Rect rect);
void canvas_pop_clip(Canvas *canvas);

// Rectangles are snapped to whole pixels, so that they are crisp and meet without a seam.
void canvas_clear(Canvas *canvas, Colour colour);
void canvas_rect(Canvas *canvas, Rect rect, Colour colour);
void canvas_gradient_down(Canvas *canvas, Rect rect, Colour top, Colour bottom);
void canvas_gradient_across(Canvas *canvas, Rect rect, Colour left, Colour right);
void canvas_rounded(Canvas *canvas, Rect rect, double radius, Colour colour);
// The stroke lies inside the rectangle or the circle.
void canvas_outline(Canvas *canvas, Rect rect, double radius, double width, Colour colour);
void canvas_ring(Canvas *canvas, Point centre, double radius, double width, Colour colour);
void canvas_circle(Canvas *canvas, Point centre, double radius, Colour colour);
// Fades from the colour at the rectangle's edge to nothing, `blur` outside it.
void canvas_shadow(Canvas *canvas, Rect rect, double radius, double blur, Colour colour);

void canvas_line(Canvas *canvas, Point from, Point to, double width, Colour colour);
void canvas_polyline(Canvas *canvas, const Point *points, size_t count, double width,
                     Colour colour);
void canvas_triangle(Canvas *canvas, Point a, Point b, Point c, Colour colour);

// Fills the rectangle, cropping the picture to fit; NULL is the game's own backdrop. The tint
// multiplies it: THEME_WHITE leaves it as it is. The picture may be released at any time after.
void canvas_picture(Canvas *canvas, Picture *picture, Rect rect, double radius, Colour tint);
// The same, square-cornered and darkened by `dim`, from 0 to 1.
void canvas_backdrop(Canvas *canvas, Picture *picture, Rect rect, double dim);

#endif
