// Does at link time what invokedynamic's bootstrap methods would do at run time.
#include "desugar.h"

static const struct {
    const char *class_name, *name;
    struct method *(*link)(struct call_site *site);
} BOOTSTRAPS[] = {
    {"java/lang/invoke/LambdaMetafactory", "metafactory", link_lambda},
    {"java/lang/invoke/LambdaMetafactory", "altMetafactory", link_flagged_lambda},
    {"java/lang/invoke/StringConcatFactory", "makeConcat", link_concatenation},
    {"java/lang/invoke/StringConcatFactory", "makeConcatWithConstants", link_recipe},
    {"java/lang/runtime/ObjectMethods", "bootstrap", link_record_method},
};

struct method_handle pool_handle(struct class_file *file, unsigned index) {
    struct reader entry = pool_entry(file, index, POOL_METHOD_HANDLE);
    enum handle_kind kind = read_u8(&entry);
    if (kind < HANDLE_GET_FIELD || kind > HANDLE_INVOKE_INTERFACE)
        fail_malformed(file, "a method handle has the unknown kind %d", kind);
    uint16_t member = read_u16(&entry);
    return (struct method_handle){kind, kind < HANDLE_INVOKE_VIRTUAL ? pool_field(file, member)
                                                                     : pool_method(file, member)};
}

unsigned next_argument(struct call_site *site) {
    if (site->arguments_left-- <= 0)
        fail_in_code(site->caller, "a bootstrap method has too few arguments");
    return read_u16(&site->arguments);
}

struct method *unsupported_call(const char *descriptor, const char *what) {
    return stand_in_method(require_class(HELPER_CLASS), "call", descriptor, true,
                           new_problem(PROBLEM_UNSUPPORTED, "%s is not supported", what));
}

struct method *link_call_site(struct method *caller, unsigned index) {
    struct class_file *file = caller->source->file;
    struct reference dynamic = pool_dynamic(file, index, POOL_INVOKE_DYNAMIC);
    struct call_site site = {caller, file, dynamic.name, dynamic.descriptor,
                             .signature = signature_of(dynamic.descriptor)};
    site.arguments = g_array_index(file->bootstraps, struct reader, dynamic.bootstrap);
    struct reference bootstrap = pool_handle(file, read_u16(&site.arguments)).member;
    site.arguments_left = read_u16(&site.arguments);

    for (size_t i = 0; i < G_N_ELEMENTS(BOOTSTRAPS); i++)
        if (g_str_equal(bootstrap.class_name, BOOTSTRAPS[i].class_name) &&
            g_str_equal(bootstrap.name, BOOTSTRAPS[i].name))
            return BOOTSTRAPS[i].link(&site);
    return unsupported_call(
        site.descriptor,
        intern_printf("invokedynamic by %s.%s", dotted(bootstrap.class_name), bootstrap.name));
}
