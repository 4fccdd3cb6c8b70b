#include "draw/widgets.h"

#include <string.h>

#include "draw/widgets/state.h"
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
    int retries, copies, steps, menu_choice;
} Page;

static const UiAction RETRY = {"Retry", .key = {SDLK_BACKQUOTE, 0}, .name = "retry"};
static const UiAction COPY = {.label = "Copy"};
static const UiAction STEP = {"Step", .key = {SDLK_F4, KMOD_CTRL}, .back = {SDLK_F3, KMOD_CTRL}};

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
        page->retries += ui_action(ui, RETRY);
        page->copies += ui_action(ui, COPY);
        page->steps += ui_action_steps(ui, STEP);
        page->menu_choice += 1 + ui_menu_choice(ui, page);
        const UiAction items[] = {action_if(STEP, false), {0}, COPY, RETRY, {.label = "Jacks"}};
        if (ui_right_click(ui, (Rect){500, 0, 460, 720}))
            ui_menu_open(ui, page, ui_mouse(ui), items, G_N_ELEMENTS(items));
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

static void a_long_composition_is_kept_whole(void **state)
{
    Page *page = *state;
    const char *text = "よるにかけるよるにかけるよるにかける";
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the Ui takes it.
    ui_queue(page->ui, &(SDL_Event){.editExt = {SDL_TEXTEDITING_EXT, .text = SDL_strdup(text)}});
    draw_until_idle(page);
    assert_string_equal(page->ui->composing, text);
    for (int piece = 0; piece < 10; piece++)
        type(page, "夜に駆ける夜に駆ける");
    draw_until_idle(page);
    assert_int_equal(g_utf8_strlen(page->field.text, -1), 100);
}

static void key_at(Page *page, SDL_Scancode place, SDL_Keycode code)
{
    ui_queue(page->ui, &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {place, code, 0, 0}}});
    draw_until_idle(page);
}

static void punctuation_goes_by_place_and_a_rebound_key_replaces_it(void **state)
{
    Page *page = *state;
    key_at(page, SDL_SCANCODE_GRAVE, 0xb2); // As on a French keyboard.
    key_at(page, SDL_SCANCODE_7, SDLK_BACKQUOTE);
    assert_int_equal(page->retries, 1);

    ui_rebind(page->ui, "retry", (Shortcut){SDL_SCANCODE_TO_KEYCODE(SDL_SCANCODE_F9), 0});
    key_at(page, SDL_SCANCODE_GRAVE, SDLK_BACKQUOTE);
    assert_int_equal(page->retries, 1);
    key_at(page, SDL_SCANCODE_F9, SDLK_F9);
    assert_int_equal(page->retries, 2);
    assert_string_equal(ui_action_keys(page->ui, RETRY).text, "F9");
}

static void a_pair_of_keys_steps_both_ways_under_one_name(void **state)
{
    Page *page = *state;
    key(page, SDLK_F3, KMOD_LCTRL);
    key(page, SDLK_F3, KMOD_RCTRL);
    key(page, SDLK_F4, KMOD_LCTRL);
    key(page, SDLK_F4, 0);
    draw_until_idle(page);
    assert_int_equal(page->steps, -1);
    assert_string_equal(ui_action_keys(page->ui, STEP).text, "Ctrl F3 F4");
}

static void open_menu(Page *page)
{
    ui_queue(page->ui, &(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT,
                                               .x = 600, .y = 100}});
}

static void a_menu_does_what_is_chosen_and_keeps_its_input_from_the_page(void **state)
{
    Page *page = *state;
    open_menu(page);
    key(page, SDLK_DOWN, 0); // Past the one that is off, and the line.
    key(page, SDLK_RETURN, 0);
    open_menu(page);
    click(page, 650, 190);
    open_menu(page);
    click(page, 50, 290);
    draw_until_idle(page);
    assert_int_equal(page->copies, 1);
    assert_int_equal(page->retries, 1);
    assert_int_equal(page->list.selected, 0);
    assert_false(page->asking);

    page->menu_choice = 0;
    open_menu(page);
    key(page, SDLK_UP, 0);
    key(page, SDLK_RETURN, 0);
    draw_until_idle(page);
    assert_int_equal(page->menu_choice, 1 + 4);
}

// Returns the one of these buttons that has the focus.
static char form_frame(Page *page, Form *form, const char *names)
{
    static const char IDS[] = "abc";
    char focused = 0;
    canvas_begin(page->canvas);
    ui_begin(page->ui, page->now_ms);
    ui_form_begin(page->ui, form);
    for (const char *name = names; *name; name++) {
        ui_form_id(page->ui, strchr(IDS, *name));
        if (ui_form_place(page->ui, (Rect){0}))
            focused = *name;
    }
    ui_form_end(page->ui);
    ui_end(page->ui);
    canvas_end(page->canvas);
    return focused;
}

static void the_focus_stays_with_its_widget_when_others_come_and_go(void **state)
{
    Page *page = *state;
    Form form = {.focus = 1};
    assert_int_equal(form_frame(page, &form, "bc"), 'c');
    assert_int_equal(form_frame(page, &form, "abc"), 'c');
    key(page, SDLK_UP, 0);
    form_frame(page, &form, "abc");
    assert_int_equal(form_frame(page, &form, "abc"), 'b');
    assert_int_equal(form_frame(page, &form, "bc"), 'b');
}

static void a_toast_keeps_to_its_area_and_waits_for_room(void **state)
{
    Page *page = *state;
    Ui *ui = page->ui;
    const Rect areas[] = {{0, 0, 0, 0}, {0, 0, 40, 720}, {700, 50, 180, 400}};
    ui_toast(ui, TOAST_INFO, "A message that is far wider than the room beside the track");
    for (size_t i = 0; i < G_N_ELEMENTS(areas); i++) {
        canvas_begin(page->canvas);
        ui_begin(ui, page->now_ms += 60000);
        ui_place_toasts(ui, areas[i]);
        ui_end(ui);
        canvas_end(page->canvas);
    }
    assert_int_equal(ui->toasts.count, 1);
    Rect shown = ui->toasts.items[0].rect;
    require(shown.w > 0 && shown.x >= 700 && shown.x + shown.w <= 880 && shown.y + shown.h <= 450);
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
        ON_A_PAGE(a_long_composition_is_kept_whole),
        ON_A_PAGE(punctuation_goes_by_place_and_a_rebound_key_replaces_it),
        ON_A_PAGE(a_pair_of_keys_steps_both_ways_under_one_name),
        ON_A_PAGE(a_menu_does_what_is_chosen_and_keeps_its_input_from_the_page),
        ON_A_PAGE(the_focus_stays_with_its_widget_when_others_come_and_go),
        ON_A_PAGE(a_toast_keeps_to_its_area_and_waits_for_room),
    };
    return cmocka_run_group_tests_name("widgets", tests, NULL, NULL);
}
