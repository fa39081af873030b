// The roots of a program: the user's main method, and the Java that the firmware refers to.
#include "front.h"

static const struct {
    enum { ROOT_CLASS, ROOT_METHOD, ROOT_FIELD } kind;
    const char *class_name, *name, *descriptor;
} KNOWN[] = {
#define KNOWN_CLASS(name, class) {ROOT_CLASS, class, NULL, NULL},
#define KNOWN_METHOD(name, class, method, descriptor) {ROOT_METHOD, class, method, descriptor},
#define KNOWN_FIELD(name, class, field) {ROOT_FIELD, class, field, NULL},
#include "known.def"
#undef KNOWN_CLASS
#undef KNOWN_METHOD
#undef KNOWN_FIELD
};

static struct known add_root(enum known_item item) {
    const struct primitive *primitive = primitive_named(KNOWN[item].class_name);
    struct class *class =
        primitive ? class_of_type(primitive->type) : require_class(KNOWN[item].class_name);
    use_class(class);
    struct known known = {0};
    if (KNOWN[item].kind == ROOT_CLASS) {
        known.class = class;
        instantiate(class);
    } else if (KNOWN[item].kind == ROOT_METHOD) {
        known.method = require_method(class->name, KNOWN[item].name, KNOWN[item].descriptor);
        known.method->source->is_entry = true;
        reach_method(known.method);
    } else {
        known.field = declared_field(class, g_intern_string(KNOWN[item].name), NULL);
        if (!known.field) fail_internally("%s has no field %s", class->name, KNOWN[item].name);
    }
    return known;
}

static void define_call_of_main(const char *class_name) {
    struct class *class = find_class(class_name);
    if (class->source->problem)
        fail("cannot load the main class %s: %s", dotted(class_name),
             class->source->problem->message);
    struct method *main_method =
        resolve_method(class, g_intern_string("main"), g_intern_string(MAIN_DESCRIPTOR), true);
    if (main_method->source->problem || !(main_method->access & ACC_PUBLIC))
        fail("class %s has no method 'public static void main(String[])'", dotted(class_name));

    struct assembler assembler =
        begin_code(require_method("cortado/runtime/Boot", "callMain", MAIN_DESCRIPTOR));
    if (main_method->owner != class) emit_with_class(&assembler, OP_INITCHECK, class);
    emit_load(&assembler, 'A', 0);
    emit_call(&assembler, main_method);
    emit_return(&assembler);
}

struct program *build_program(const struct link_options *options) {
    open_platform(options);
    define_call_of_main(open_class_path(options));

    struct program *program = begin_program();
    for (int item = 0; item < KNOWN_COUNT; item++) program->known[item] = add_root(item);
    close_program();
    for (unsigned i = 0; i < program->classes->len; i++) {
        const struct class *class = program->classes->pdata[i];
        if (class->source->origin != ORIGIN_JDK) verify_class(class);
    }
    if (options->dump_folder) dump_program(program, options->dump_folder);
    check_user_code(program);
    return program;
}
