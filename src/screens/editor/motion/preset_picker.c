#include "screens/editor/motion/preset_picker.h"

#include "screens/editor/motion/curve_drawing.h"

#define CARD_HEIGHT 64.0
#define THUMBNAIL_WIDTH 120.0

static void draw_card(Ui *ui, Rect card, int index, bool chosen)
{
    Canvas *canvas = ui_canvas(ui);
    const Preset *preset = &PRESETS[index];
    canvas_rounded(canvas, card, 8, chosen ? THEME_HOVER : THEME_RAISED);
    if (chosen)
        canvas_outline(canvas, card, 8, 1.5, THEME_ACCENT);
    card = rect_inset(card, 12, 8);
    ui_keycap(ui, (Point){card.x, card.y + card.h / 2}, text_number(index + 1).text);
    rect_cut_left(&card, 40);

    Plot plot = {.rect = rect_cut_right(&card, THUMBNAIL_WIDTH), .x = {0, 800}, .y = {-1.5, 3}};
    canvas_rounded(canvas, plot.rect, 4, THEME_NIGHT);
    canvas_rect(canvas, (Rect){plot.rect.x, plot_to_screen(&plot, (Point){0}).y, plot.rect.w, 1},
                THEME_BORDER);
    Curve curve = preset_curve(preset);
    curve_draw_line(canvas, &plot, &curve, THEME_ACCENT);
    text_draw_in(canvas, preset->name, rect_cut_top(&card, 26),
                 (TextStyle){TYPE_BODY, THEME_TEXT, .weight = WEIGHT_BOLD});
    text_draw_in(canvas, preset->summary, card,
                 (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
}

const Preset *preset_picker_frame(PresetPicker *picker, Desk *desk)
{
    if (!picker->open)
        return NULL;
    Ui *ui = desk->ui;
    Rect area =
        ui_modal_panel(ui, "New template", 540, 150 + PRESET_COUNT * (CARD_HEIGHT + ROW_GAP));
    int step = ui_key_direction(ui, SDLK_UP, SDLK_DOWN, 0);
    picker->chosen = (picker->chosen + step + PRESET_COUNT) % PRESET_COUNT;
    bool picked = ui_key(ui, SDLK_RETURN);
    for (int i = 0; i < PRESET_COUNT; i++) {
        Rect card = rect_cut_top(&area, CARD_HEIGHT);
        rect_cut_top(&area, ROW_GAP);
        bool pressed = ui_clicks(ui, card) || ui_key(ui, SDLK_1 + i);
        if (pressed || ui_pointed_at(ui, card))
            picker->chosen = i;
        picked |= pressed;
        draw_card(ui, card, i, i == picker->chosen);
    }
    Rect footer = rect_cut_bottom(&area, CONTROL_HEIGHT);
    if (ui_button(ui, rect_cut_right(&footer, 140), "Cancel (Esc)", BUTTON_PLAIN) ||
        ui_key(ui, SDLK_ESCAPE) || picked)
        picker->open = false;
    text_draw_in(ui_canvas(ui), desk->selection.count > 0 ? "The selected notes will take it." : "",
                 footer, (TextStyle){.size = TYPE_SMALL, .colour = THEME_MUTED});
    ui_modal_end(ui);
    return picked ? &PRESETS[picker->chosen] : NULL;
}
