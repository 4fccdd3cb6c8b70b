// field.c: typing text and numbers.
#include <SDL_clipboard.h>
#include <string.h>

#include "draw/widgets/state.h"

#define FIELD_PADDING 12.0

static TextStyle field_style(Colour colour)
{
    return (TextStyle){.size = TYPE_BODY, .colour = colour};
}

static size_t selection_start(const TextField *field)
{
    return MIN(field->caret, field->anchor);
}

static size_t selection_end(const TextField *field)
{
    return MAX(field->caret, field->anchor);
}

// Keeps as many whole characters as fit, and none that would break the line.
static void replace_selection(TextField *field, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *rest = g_strdup(field->text + selection_end(field));
    size_t end = selection_start(field), room = sizeof field->text - 1 - strlen(rest);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        size_t size = (size_t)(g_utf8_next_char(at) - at);
        if (end + size > room)
            break;
        if (!g_unichar_iscntrl(g_utf8_get_char(at))) {
            memcpy(field->text + end, at, size);
            end += size;
        }
    }
    g_strlcpy(field->text + end, rest, sizeof field->text - end);
    field->caret = field->anchor = end;
}

void text_field_set(TextField *field, const char *text)
{
    g_autofree char *copy = g_strdup(text);
    *field = (TextField){0};
    replace_selection(field, copy);
    field->anchor = 0;
}

static size_t next_character(const TextField *field, size_t at, int direction)
{
    if (direction < 0)
        return at ? (size_t)(g_utf8_prev_char(field->text + at) - field->text) : 0;
    return field->text[at] ? (size_t)(g_utf8_next_char(field->text + at) - field->text) : at;
}

static size_t next_stop(const TextField *field, int direction, bool by_word)
{
    size_t at = field->caret;
    if (!by_word)
        return next_character(field, at, direction);
    for (bool in_word = false;;) {
        size_t next = next_character(field, at, direction);
        bool is_letter = g_unichar_isalnum(g_utf8_get_char(field->text + MIN(at, next)));
        if (next == at || (in_word && !is_letter))
            return at;
        in_word = is_letter;
        at = next;
    }
}

static void move_caret(Ui *ui, TextField *field)
{
    int modifiers = ui->input.key.modifiers & ~KMOD_ALT;
    bool selects = modifiers & KMOD_SHIFT;
    int direction =
        ui_key_repeating(ui, SDLK_RIGHT, modifiers) - ui_key_repeating(ui, SDLK_LEFT, modifiers);
    if (direction && !selects && field->caret != field->anchor)
        field->caret = direction < 0 ? selection_start(field) : selection_end(field);
    else if (direction)
        field->caret = next_stop(field, direction, modifiers & KMOD_CTRL);
    else if (ui_key_with(ui, SDLK_HOME, modifiers))
        field->caret = 0;
    else if (ui_key_with(ui, SDLK_END, modifiers))
        field->caret = strlen(field->text);
    else
        return;
    if (!selects)
        field->anchor = field->caret;
}

static void erase(Ui *ui, TextField *field)
{
    int modifiers = ui->input.key.modifiers & ~KMOD_ALT;
    int direction = ui_key_repeating(ui, SDLK_DELETE, modifiers) -
                    ui_key_repeating(ui, SDLK_BACKSPACE, modifiers);
    if (!direction)
        return;
    if (field->caret == field->anchor)
        field->caret = next_stop(field, direction, modifiers & KMOD_CTRL);
    replace_selection(field, "");
}

static void use_clipboard(Ui *ui, TextField *field)
{
    if (ui_key_with(ui, SDLK_v, KMOD_CTRL)) {
        char *pasted = SDL_GetClipboardText();
        replace_selection(field, pasted);
        SDL_free(pasted);
    }
    size_t start = selection_start(field), size = selection_end(field) - start;
    bool cuts = size > 0 && ui_key_with(ui, SDLK_x, KMOD_CTRL);
    if (cuts || (size > 0 && ui_key_with(ui, SDLK_c, KMOD_CTRL))) {
        g_autofree char *selected = g_strndup(field->text + start, size);
        SDL_SetClipboardText(selected);
    }
    if (cuts)
        replace_selection(field, "");
}

static void edit(Ui *ui, TextField *field)
{
    if (ui->input.chosen.waits) // A menu's Delete is not meant for the text.
        return;
    if (ui->input.typed[0]) {
        replace_selection(field, ui->input.typed);
        ui->input.typed[0] = '\0';
        ui->input.key = (KeyPress){0};
    }
    use_clipboard(ui, field);
    if (!field->text[0])
        return;
    if (ui_key_with(ui, SDLK_a, KMOD_CTRL))
        text_field_set(field, field->text);
    move_caret(ui, field);
    erase(ui, field);
}

static double width_up_to(Ui *ui, const TextField *field, size_t end)
{
    g_autofree char *part = g_strndup(field->text, end);
    return text_width(ui->canvas, part, field_style(THEME_TEXT));
}

static size_t offset_at(Ui *ui, const TextField *field, double x)
{
    size_t at = 0;
    for (double left = 0; field->text[at];) {
        size_t next = next_character(field, at, 1);
        double right = width_up_to(ui, field, next);
        if (x < (left + right) / 2)
            break;
        at = next;
        left = right;
    }
    return at;
}

// Text that is too long slides left, as far as it takes to show the caret.
static double text_left(Ui *ui, Rect inside, const TextField *field)
{
    double caret = width_up_to(ui, field, field->caret) +
                   text_width(ui->canvas, ui->composing, field_style(THEME_TEXT));
    return inside.x - fmax(0, caret - inside.w);
}

static void select_by_mouse(Ui *ui, Rect rect, TextField *field)
{
    int clicks = ui_pressed_in(ui, rect) ? ui->input.clicks : 0;
    if (clicks == 2) {
        ui_clicks(ui, rect);
        text_field_set(field, field->text);
    } else if (ui_dragging(ui, field, rect) && (clicks || ui->input.mouse_moved)) {
        double left = text_left(ui, rect_inset(rect, FIELD_PADDING, 0), field);
        field->caret = offset_at(ui, field, ui->mouse.x - left);
        if (clicks)
            field->anchor = field->caret;
    }
}

static void draw_editing(Ui *ui, Rect inside, const TextField *field)
{
    const double height = 22;
    double left = text_left(ui, inside, field), middle = rect_centre(inside).y;
    double from = width_up_to(ui, field, selection_start(field));
    double to = width_up_to(ui, field, selection_end(field));
    canvas_push_clip(ui->canvas, rect_inset(inside, -3, 0));
    canvas_rect(ui->canvas, (Rect){left + from, middle - height / 2, to - from, height},
                colour_fade(THEME_ACCENT, 0.35));

    g_autofree char *before = g_strndup(field->text, field->caret);
    double x = left + text_draw(ui->canvas, before, (Point){left, middle}, field_style(THEME_TEXT));
    double composed =
        text_draw(ui->canvas, ui->composing, (Point){x, middle}, field_style(THEME_ACCENT));
    canvas_rect(ui->canvas, (Rect){x, middle + height / 2 - 1, composed, 1}, THEME_ACCENT);
    x += composed;
    text_draw(ui->canvas, field->text + field->caret, (Point){x, middle}, field_style(THEME_TEXT));

    // It does not blink, so that a menu at rest draws nothing.
    Rect caret = {x - 1, middle - height / 2, 2, height};
    canvas_rect(ui->canvas, caret, THEME_ACCENT);
    canvas_pop_clip(ui->canvas);
    ui_want_text(ui, caret);
}

static void draw_field_ground(Ui *ui, Rect rect, bool focused)
{
    draw_control_ground(ui, rect, THEME_NIGHT, focused);
    if (!focused)
        canvas_outline(ui->canvas, rect, CONTROL_RADIUS, 1,
                       ui_hovered(ui, rect) ? THEME_FAINT : THEME_BORDER);
}

bool ui_text_field(Ui *ui, Rect rect, TextField *field, const char *placeholder)
{
    bool focused = ui_form_place(ui, rect);
    bool active = (focused || !ui->form) && !ui->blocked;
    TextField before = *field;
    select_by_mouse(ui, rect, field);
    if (active)
        edit(ui, field);

    Rect inside = rect_inset(rect, FIELD_PADDING, 0);
    draw_field_ground(ui, rect, focused);
    if (!field->text[0] && !ui->composing[0])
        text_draw_in(ui->canvas, placeholder, rect_inset(inside, 4, 0), field_style(THEME_FAINT));
    if (active)
        draw_editing(ui, inside, field);
    else
        text_draw_in(ui->canvas, field->text, inside, field_style(THEME_TEXT));
    return strcmp(before.text, field->text) != 0;
}

double slider_range_snap(SliderRange range, double value)
{
    // Dividing gives the double nearest to 0.35, where 7 * 0.05 would not; adding 0 mends -0.
    double snapped = round(value / range.step) / (1 / range.step) + 0.0;
    return CLAMP(snapped, range.least, range.most);
}

// With as many decimals as the step has.
static ShortText number_text(double value, SliderRange range)
{
    ShortText number;
    int decimals = 0;
    while (fabs(remainder(range.step * pow(10, decimals), 1)) > 1e-7 && decimals < 6)
        decimals++;
    g_snprintf(number.text, sizeof number.text, "%.*f", decimals, value);
    return number;
}

static void finish_number_edit(Ui *ui, double *value, SliderRange range)
{
    char *text = g_strstrip(g_strdelimit(ui->edit.field.text, ",", '.'));
    double typed = 0;
    if (!*text || strcmp(text, number_text(*value, range).text) == 0)
        return;
    if (!text_parse_number(text, &typed)) {
        ui_toast(ui, TOAST_INFO, "“%s” is not a number.", text);
        return;
    }
    *value = CLAMP(typed, range.least, range.most);
    if (*value != typed)
        ui_toast(ui, TOAST_INFO, "This goes from %s to %s.", number_text(range.least, range).text,
                 number_text(range.most, range).text);
}

static void begin_typing(Ui *ui, const void *id, const char *text)
{
    if (strlen(text) >= sizeof ui->edit.field.text) {
        ui_toast(ui, TOAST_INFO, "This is too long for a field. Change it in a text editor.");
        return;
    }
    ui->edit.id = id;
    text_field_set(&ui->edit.field, text);
}

// A click begins the typing, and so does `opens`. Returns whether it has just been finished.
static bool type_over(Ui *ui, const void *id, Rect rect, const char *text, bool opens)
{
    if (ui->edit.id != id && (ui_clicks(ui, rect) || opens))
        begin_typing(ui, id, text);
    if (ui->edit.id != id)
        return false;
    select_by_mouse(ui, rect, &ui->edit.field);
    edit(ui, &ui->edit.field);
    ui->edit.rect = rect;
    ui->edit.drawn = true;
    bool finished = ui_key(ui, SDLK_RETURN) || ui->input.leaves_edit;
    if (finished || ui_key(ui, SDLK_ESCAPE))
        ui->edit.id = NULL;
    return finished;
}

static void draw_value(Ui *ui, const void *id, Rect rect, const char *text, Colour colour,
                       bool focused)
{
    Rect inside = rect_inset(rect, FIELD_PADDING, 0);
    draw_field_ground(ui, rect, focused || ui->edit.id == id);
    if (ui->edit.id == id)
        draw_editing(ui, inside, &ui->edit.field);
    else
        text_draw_in(ui->canvas, text, inside, field_style(colour));
}

bool ui_number_field(Ui *ui, const void *id, Rect rect, double *value, SliderRange range)
{
    ui_form_id(ui, id);
    bool focused = ui_form_place(ui, rect) && !ui->blocked;
    double before = *value;
    bool types_number = ui->input.typed[0] && strchr("0123456789+-.,", ui->input.typed[0]);
    bool opens =
        focused && !ui->edit.id && (types_number || ui->form->enters || ui_key(ui, SDLK_RETURN));
    if (type_over(ui, id, rect, number_text(*value, range).text, opens)) {
        finish_number_edit(ui, value, range);
    } else if (focused && ui->edit.id != id) {
        int steps = ui_sideways_steps(ui);
        if (steps)
            *value = slider_range_snap(range, *value + steps * range.step);
        ui_want_text(ui, rect);
    }
    draw_value(ui, id, rect, number_text(*value, range).text, THEME_TEXT, focused);
    return *value != before;
}

// A field drops tabs and line breaks, which alone is no change of the user's.
static bool was_retyped(const TextField *field, const char *text)
{
    TextField untouched;
    text_field_set(&untouched, text);
    return strcmp(untouched.text, field->text) != 0;
}

const char *ui_name_field(Ui *ui, const void *id, Rect rect, const char *text,
                          const char *placeholder)
{
    ui_form_id(ui, id);
    bool focused = ui_form_place(ui, rect) && !ui->blocked;
    bool opens = focused && !ui->edit.id && (ui->form->enters || ui_key(ui, SDLK_RETURN));
    bool changed = type_over(ui, id, rect, text, opens) && was_retyped(&ui->edit.field, text);
    const char *shown = changed ? ui->edit.field.text : text;
    draw_value(ui, id, rect, *shown ? shown : placeholder, *shown ? THEME_TEXT : THEME_FAINT,
               false);
    // Less than a field that is being typed in has, since keys are still the screen's.
    if (focused && ui->edit.id != id)
        canvas_outline(ui->canvas, rect, CONTROL_RADIUS, 1, THEME_MUTED);
    return changed ? shown : NULL;
}

bool ui_is_typing_over(const Ui *ui)
{
    return ui->edit.id != NULL;
}
