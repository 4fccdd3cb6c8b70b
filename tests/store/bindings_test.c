#include "store/bindings.h"

#include <string.h>

#include "support/testing.h"

static void assert_defaults_are_sound(Layout layout)
{
    Bindings bindings = bindings_default(layout);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        for (int column = 0; column < LIMIT_LANES; column++) {
            Input input = bindings.inputs[slot][column];
            bool is_needed = column < layout.lanes &&
                             (slot == SLOT_KEY ||
                              (slot == SLOT_SECOND_KEY && layout_is_scratch(layout, column)));
            require(input.kind == INPUT_NONE ? !is_needed : column < layout.lanes);
            assert_int_equal(bindings_find(&bindings, input).column,
                             input.kind == INPUT_NONE ? UNBOUND : column);
        }
}

TEST(every_lane_has_a_key_of_its_own_and_a_scratch_lane_two)
{
    for (Layout layout = {0}; layout.scratch < SCRATCH_KINDS; layout.scratch++)
        for (layout.lanes = MAX(1, layout_scratch_count(layout)); layout.lanes <= LIMIT_LANES;
             layout.lanes++)
            assert_defaults_are_sound(layout);
}

TEST(the_usual_layouts_have_the_usual_keys)
{
    const struct {
        Layout layout;
        const char *name;
        int scancodes[LIMIT_LANES];
    } cases[] = {
        {{4, SCRATCH_NONE}, "4", {7, 9, 13, 14}},
        {{8, SCRATCH_NONE}, "8", {4, 22, 7, 9, 13, 14, 15, 51}},
        {{6, SCRATCH_LEFT}, "5+1", {4, 7, 9, 44, 13, 14}},
        {{8, SCRATCH_LEFT}, "7+1", {4, 22, 7, 9, 44, 13, 14, 15}},
        {{8, SCRATCH_RIGHT}, "7+1 right", {22, 7, 9, 44, 13, 14, 15, 51}},
        {{12, SCRATCH_BOTH}, "10+2", {225, 29, 22, 27, 7, 6, 54, 15, 55, 51, 56, 229}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Bindings bindings = bindings_default(cases[i].layout);
        assert_string_equal(layout_name(cases[i].layout).text, cases[i].name);
        for (int column = 0; column < LIMIT_LANES; column++)
            assert_int_equal(bindings.inputs[SLOT_KEY][column].code, cases[i].scancodes[column]);
    }
}

TEST(scratch_lanes_stand_at_the_edges)
{
    const struct {
        uint32_t scratch;
        bool right;
        uint8_t lane_in[4];
        ScratchSides sides;
    } cases[] = {{0, true, {0, 1, 2, 3}, SCRATCH_NONE},
                 {1, true, {1, 2, 3, 0}, SCRATCH_RIGHT},
                 {8, false, {3, 0, 1, 2}, SCRATCH_LEFT},
                 {1 | 4, true, {0, 1, 3, 2}, SCRATCH_BOTH}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Columns columns = columns_arrange(4, cases[i].scratch, cases[i].right);
        assert_int_equal(columns.layout.scratch, cases[i].sides);
        assert_memory_equal(columns.lane_in, cases[i].lane_in, 4);
        for (int column = 0; column < 4; column++)
            assert_int_equal(columns.of_lane[columns.lane_in[column]], column);
    }
}

TEST(the_device_matters_only_between_equal_buttons)
{
    Bindings bindings = {0};
    Input first = {INPUT_BUTTON, 0, 3}, second = {INPUT_BUTTON, 1, 3};
    bindings_assign(&bindings, (BindingPlace){SLOT_BUTTON, 2}, first);
    assert_int_equal(bindings_find(&bindings, second).column, 2);
    assert_int_equal(bindings_assign(&bindings, (BindingPlace){SLOT_BUTTON, 6}, second), UNBOUND);
    assert_int_equal(bindings_find(&bindings, first).column, 2);
    assert_int_equal(bindings_find(&bindings, second).column, 6);
}

TEST(every_input_reads_back_from_its_text)
{
    Input read;
    for (int kind = INPUT_KEY; kind < INPUT_KINDS; kind++) {
        Input input = {(uint8_t)kind, (uint8_t)(kind % 3), (uint16_t)(kind * 40)};
        require(input_from_text(input_to_text(input).text, &read) && input_equal(read, input));
    }
    const char *bad[] = {"key", "key -1", "key 512", "key 7 2", "pad 1 @0", "7", " "};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        require(!input_from_text(bad[i], &read));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lane_has_a_key_of_its_own_and_a_scratch_lane_two),
        cmocka_unit_test(the_usual_layouts_have_the_usual_keys),
        cmocka_unit_test(scratch_lanes_stand_at_the_edges),
        cmocka_unit_test(the_device_matters_only_between_equal_buttons),
        cmocka_unit_test(every_input_reads_back_from_its_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
