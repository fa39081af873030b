#include "compile.h"

#include "encode/plain.h"

struct assembly *compile_method(struct method *method, const struct link_options *options) {
    (void)options;
    return encode_plain(method);
}
