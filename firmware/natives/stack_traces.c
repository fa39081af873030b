// What the image's tables say about the place that an exception came from.
#include "natives.h"

reference native_StackTraces_capture(void) { return capture_backtrace(); }
uint32_t native_StackTraces_line(const struct position *position) { return position->line; }

reference native_StackTraces_owner(const struct position *position) {
    const struct method_name *method = cached(position->method);
    return object_of(method->class_info);
}

uint32_t native_StackTraces_methodName(const struct position *position) {
    const struct method_name *method = cached(position->method);
    return method->name;
}

static const struct null_site *null_site_at(uint32_t pc) {
    static const struct null_site NONE;
    const struct null_site *sites = cached(image()->null_sites.address);
    for (uint32_t low = 0, high = image()->null_sites.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        const struct null_site *site = &sites[middle];
        if (pc < site->method_code + site->start * WORD_BYTES)
            high = middle;
        else if (pc >= site->method_code + site->end * WORD_BYTES)
            low = middle + 1;
        else
            return site;
    }
    return &NONE;
}

uint32_t native_StackTraces_nullAction(uint32_t pc) { return null_site_at(pc)->action; }
uint32_t native_StackTraces_nullCause(uint32_t pc) { return null_site_at(pc)->cause; }
