#include "draw/widgets.h"

#include <string.h>

#include "support/testing.h"

// A small screen with a field, a long list, and a dialog that Enter opens.
typedef struct {
    Canvas *canvas;
    Ui *ui;
    double now_ms;
    TextField field;
    List list;
    bool asking;
    int answer;
} Page;

#define ROWS 100000

static void draw_until_idle(Page *page)
{
    Ui *ui = page->ui;
    for (int frames = 0; frames == 0 || isfinite(ui_next_frame_ms(ui)); frames++) {
        require(frames < 2000);
        page->now_ms += 20;
        canvas_begin(page->canvas);
        ui_begin(ui, page->now_ms);
        ui_text_field(ui, (Rect){0, 0, 400, 40}, &page->field, "");
        ui_list_keys(ui, &page->list, ROWS);
        ui_list_begin(ui, &page->list, (Rect){0, 100, 400, 200}, ROWS, 40);
        for (size_t row = page->list.first; row < page->list.end; row++)
            ui_list_row(ui, &page->list, row);
        ui_list_end(ui);
        page->asking |= ui_key(ui, SDLK_RETURN);
        if (page->asking) {
            page->answer = ui_dialog(ui, &(Dialog){"Sure?", "", {"Yes", "Perhaps", "No"}});
            page->asking = page->answer == DIALOG_OPEN;
        }
        ui_end(ui);
        canvas_end(page->canvas);
    }
}

static int open_page(void **state)
{
    Page *page = *state = g_new0(Page, 1);
    Error err;
    page->canvas = canvas_new_offscreen(960, 720, &err);
    assert_ok(page->canvas, &err);
    page->ui = ui_new(page->canvas);
    draw_until_idle(page);
    return 0;
}

static int close_page(void **state)
{
    Page *page = *state;
    ui_free(page->ui);
    canvas_free(page->canvas);
    g_free(page);
    return 0;
}

static void key(Page *page, SDL_Keycode code, Uint16 modifiers)
{
    ui_queue(page->ui,
             &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = code, .mod = modifiers}}});
}

static void type(Page *page, const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    g_strlcpy(event.text.text, text, sizeof event.text.text);
    ui_queue(page->ui, &event);
}

static void click(Page *page, int x, int y)
{
    SDL_Event event = {
        .button = {
            .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .clicks = 1, .x = x, .y = y}};
    ui_queue(page->ui, &event);
    event.type = SDL_MOUSEBUTTONUP;
    ui_queue(page->ui, &event);
}

static void a_field_edits_whole_characters_in_the_order_typed(void **state)
{
    Page *page = *state;
    type(page, "夜に駆ける two");
    key(page, SDLK_BACKSPACE, KMOD_LCTRL);
    key(page, SDLK_LEFT, KMOD_NUM);
    key(page, SDLK_BACKSPACE, 0);
    key(page, SDLK_LEFT, KMOD_RSHIFT);
    type(page, "é");
    key(page, SDLK_HOME, 0);
    key(page, SDLK_DELETE, 0);
    draw_until_idle(page);
    assert_string_equal(page->field.text, "に駆é ");
}

static void a_full_field_stays_valid_text(void **state)
{
    Page *page = *state;
    g_autoptr(GString) text = g_string_new("a\nb");
    while (text->len < 2 * sizeof page->field.text)
        g_string_append(text, "曲");
    text_field_set(&page->field, text->str);
    require(g_utf8_validate(page->field.text, -1, NULL));
    require(g_str_has_prefix(page->field.text, "ab曲"));
    assert_int_equal(strlen(page->field.text), 1022);
}

static void unfinished_text_of_an_input_method_is_not_the_fields(void **state)
{
    Page *page = *state;
    ui_queue(page->ui, &(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "よる"}});
    draw_until_idle(page);
    assert_string_equal(page->field.text, "");
    type(page, "夜");
    draw_until_idle(page);
    assert_string_equal(page->field.text, "夜");
}

static void a_dialog_gets_exactly_the_input_meant_for_it(void **state)
{
    Page *page = *state;
    const SDL_Keycode keys[] = {SDLK_DOWN,  SDLK_RETURN,   SDLK_DOWN,
                                SDLK_RIGHT, SDLK_KP_ENTER, SDLK_DOWN};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        key(page, keys[i], 0);
        if (keys[i] == SDLK_RIGHT)
            click(page, 50, 290);
    }
    draw_until_idle(page);
    assert_int_equal(page->answer, 1);
    assert_int_equal(page->list.selected, 2);
}

static void a_list_follows_its_selection_and_hidden_rows_cannot_be_clicked(void **state)
{
    Page *page = *state;
    key(page, SDLK_END, 0);
    draw_until_idle(page);
    assert_int_equal(page->list.first, ROWS - 5);
    assert_int_equal(page->list.end, ROWS);

    click(page, 50, 110);
    ui_queue(page->ui, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 1}});
    draw_until_idle(page);
    click(page, 50, 95);
    draw_until_idle(page);
    require(page->list.first < ROWS - 5);
    assert_int_equal(page->list.selected, ROWS - 5);
}

#define ON_A_PAGE(test) cmocka_unit_test_setup_teardown(test, open_page, close_page)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_PAGE(a_field_edits_whole_characters_in_the_order_typed),
        ON_A_PAGE(a_full_field_stays_valid_text),
        ON_A_PAGE(unfinished_text_of_an_input_method_is_not_the_fields),
        ON_A_PAGE(a_dialog_gets_exactly_the_input_meant_for_it),
        ON_A_PAGE(a_list_follows_its_selection_and_hidden_rows_cannot_be_clicked),
    };
    return cmocka_run_group_tests_name("widgets", tests, NULL, NULL);
}
