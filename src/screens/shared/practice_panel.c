#include "screens/shared/practice_panel.h"

#include <stdio.h>

#define ROW_HEIGHT 52.0
#define LABEL_WIDTH 170.0
#define MOST_SEED 999999

static const char *const LANE_MOD_LABELS[LANE_MOD_COUNT] = {"As written", "Mirror", "Shuffle"};

// Draws a row's label and returns the place for its control.
static Rect begin_row(Ui *ui, Rect *area, const char *label)
{
    Rect row = rect_inset(rect_cut_top(area, ROW_HEIGHT), 0, (ROW_HEIGHT - CONTROL_HEIGHT) / 2);
    Colour colour = ui_next_is_focused(ui) ? THEME_TEXT : THEME_MUTED;
    text_draw_in(ui_canvas(ui), label, rect_cut_left(&row, LABEL_WIDTH),
                 (TextStyle){.size = TYPE_BODY, .colour = colour, .weight = WEIGHT_MEDIUM});
    return row;
}

static bool choose_rate(Ui *ui, Rect row, double *rate)
{
    Rect figure = rect_cut_right(&row, 72);
    bool changed = ui_slider(ui, row, rate, (SliderRange){RATE_MIN, RATE_MAX, 0.05});
    // Bests are filed by rate, so 1.15 must always be the same double.
    if (changed)
        *rate = round(*rate * 20) / 20;
    char text[16];
    snprintf(text, sizeof text, "%.2f×", *rate);
    text_draw_in(
        ui_canvas(ui), text, figure,
        (TextStyle){
            .size = TYPE_BODY, .colour = THEME_TEXT, .align = ALIGN_RIGHT, .tabular = true});
    return changed;
}

static bool choose_lanes(PracticePanel *panel, Ui *ui, Rect *area, RunSetup *setup)
{
    int mod = (int)setup->lane_mod;
    bool changed =
        ui_choice(ui, begin_row(ui, area, "Lanes"), &mod, LANE_MOD_LABELS, LANE_MOD_COUNT);
    setup->lane_mod = (LaneMod)mod;
    if (setup->lane_mod != LANES_SHUFFLED)
        return changed;
    double seed = changed ? 0 : setup->shuffle_seed;
    changed |= ui_number_field(ui, panel, begin_row(ui, area, "Seed; 0 for any"), &seed,
                               (SliderRange){0, MOST_SEED, 1});
    setup->shuffle_seed = (uint32_t)seed;
    return changed;
}

bool practice_panel_frame(PracticePanel *panel, Context *context, RunSetup *setup)
{
    if (!panel->open)
        return false;
    Ui *ui = context->ui;
    Rect area = ui_modal_panel(ui, "Rate and mods", 600, 520);
    Rect buttons = rect_cut_bottom(&area, CONTROL_HEIGHT);
    ui_form_begin(ui, &panel->form);

    bool changed = choose_rate(ui, begin_row(ui, &area, "Rate"), &setup->rate);
    if (ui_toggle(ui, begin_row(ui, &area, "Keep the pitch"), &context->settings->keep_pitch)) {
        context_save_settings(context);
        changed = true;
    }
    bool moves = !setup->motion_off;
    changed |= ui_toggle(ui, begin_row(ui, &area, "Chart motion"), &moves);
    setup->motion_off = !moves;
    changed |= ui_toggle(ui, begin_row(ui, &area, "Holds as taps"), &setup->holds_as_taps);
    changed |= choose_lanes(panel, ui, &area, setup);

    text_draw_wrapped(ui_canvas(ui),
                      "Without chart motion, scrolling is steady, as with a C-mod. That has its "
                      "own best, and so has each rate. Shuffle and holds as taps set no record.",
                      rect_cut_bottom(&area, ROW_HEIGHT + 8),
                      (TextStyle){.size = TYPE_SMALL, .colour = THEME_MUTED});
    if (ui_button(ui, rect_cut_right(&buttons, 150), "Done (Esc)", BUTTON_PRIMARY))
        panel->open = false;
    if (ui_button(ui, rect_cut_left(&buttons, 150), "Reset", BUTTON_PLAIN)) {
        *setup = run_setup_default();
        changed = true;
    }
    ui_form_end(ui);
    if (ui_key(ui, SDLK_ESCAPE))
        panel->open = false;
    ui_modal_end(ui);
    return changed;
}

RunSetup practice_panel_seeded(RunSetup setup)
{
    if (setup.lane_mod == LANES_SHUFFLED && setup.shuffle_seed == 0)
        setup.shuffle_seed = (uint32_t)g_random_int_range(1, MOST_SEED);
    return setup;
}
