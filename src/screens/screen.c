#include "screens/screen.h"

void context_save_settings(Context *context)
{
    context->settings_changed = true;
}

void context_set_title(Context *context, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(context->title, sizeof context->title, format, arguments);
    va_end(arguments);
}
