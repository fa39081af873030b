#include "fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static _Noreturn void report(int code, const char *prefix, const char *format, va_list arguments) {
    fputs(prefix, stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    exit(code);
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(EXIT_BAD_INPUT, "cortado: ", format, arguments);
}

void fail_internally(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(EXIT_OWN_FAULT, "cortado: internal fault: ", format, arguments);
}
