#include "screens/screen.h"

void context_save_settings(Context *context)
{
    Error err;
    if (!settings_save(context->settings, &err))
        ui_toast(context->ui, TOAST_ERROR, "Settings were not saved. %s", err.message);
}

void context_set_title(Context *context, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(context->title, sizeof context->title, format, arguments);
    va_end(arguments);
}
