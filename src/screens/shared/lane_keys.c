#include "screens/shared/lane_keys.h"

LaneKeys lane_keys_of(Settings *settings, const Chart *chart)
{
    Columns columns =
        columns_arrange(chart->lanes, chart->scratch, settings->appearance.scratch_right);
    return (LaneKeys){settings_bindings(settings, columns.layout), columns};
}

LaneKey lane_keys_find(const LaneKeys *keys, Input input)
{
    BindingPlace place = bindings_find(keys->bindings, input);
    return (LaneKey){place.column == UNBOUND ? UNBOUND : keys->columns.lane_in[place.column],
                     place.slot};
}

ShortText lane_keys_label(const LaneKeys *keys, int lane)
{
    int column = keys->columns.of_lane[lane];
    Input first = keys->bindings->inputs[SLOT_KEY][column];
    return input_name(first.kind ? first : keys->bindings->inputs[SLOT_SECOND_KEY][column]);
}

int lane_keys_modifiers(const LaneKeys *keys)
{
    static const struct {
        int scancode, modifier;
    } MODIFIERS[] = {{SDL_SCANCODE_LSHIFT, KMOD_LSHIFT}, {SDL_SCANCODE_RSHIFT, KMOD_RSHIFT},
                     {SDL_SCANCODE_LCTRL, KMOD_LCTRL},   {SDL_SCANCODE_RCTRL, KMOD_RCTRL},
                     {SDL_SCANCODE_LALT, KMOD_LALT},     {SDL_SCANCODE_RALT, KMOD_RALT}};
    int modifiers = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(MODIFIERS); i++)
        if (lane_keys_find(keys, input_key(MODIFIERS[i].scancode)).lane != UNBOUND)
            modifiers |= MODIFIERS[i].modifier;
    return modifiers;
}
