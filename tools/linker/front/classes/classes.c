// Loading: from a name to a class with its supertypes and members.
#include "classes.h"

#include <string.h>

enum { MAX_HIERARCHY_DEPTH = 500 };

static GHashTable *loaded; // by name
static int depth;          // of the classes that are waiting for their supertypes

const struct problem *new_problem(enum problem_kind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    struct problem *problem = g_new(struct problem, 1);
    *problem = (struct problem){kind, g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    return problem;
}

bool is_interface(const struct class *class) { return class->access & ACC_INTERFACE; }

bool is_subclass(const struct class *class, const struct class *of) {
    while (class && class != of) class = class->super;
    return class != NULL;
}

bool class_is_subtype(const struct class *class, const struct class *of) {
    if (class == of) return true;
    if (class->component && of->component) return class_is_subtype(class->component, of->component);
    return g_ptr_array_find(class->source->supertypes, of, NULL);
}

static struct class *new_class(const char *name, enum class_kind kind, uint16_t access) {
    struct class *class = g_new0(struct class, 1);
    class->name = g_intern_string(name);
    class->kind = kind;
    class->access = class->modifiers = access;
    class->interfaces = g_ptr_array_new();
    class->fields = g_ptr_array_new();
    class->methods = g_ptr_array_new();
    class->source = g_new0(struct class_source, 1);
    class->source->supertypes = g_ptr_array_new();
    g_ptr_array_add(class->source->supertypes, class);
    return class;
}

static void inherit_supertypes(struct class *class, const struct class *parent) {
    const GPtrArray *inherited = parent->source->supertypes;
    for (unsigned i = 0; i < inherited->len; i++) {
        struct class *supertype = inherited->pdata[i];
        if (!g_ptr_array_find(class->source->supertypes, supertype, NULL))
            g_ptr_array_add(class->source->supertypes, supertype);
        if (g_str_equal(supertype->name, "java/lang/Cloneable")) class->flags |= CLASS_IS_CLONEABLE;
    }
    if (!class->source->problem) class->source->problem = parent->source->problem;
}

static void set_super(struct class *class, struct class *super) {
    if (!is_interface(class)) class->super = super;
    inherit_supertypes(class, super);
}

void add_interface(struct class *class, struct class *interface) {
    if (!g_ptr_array_find(class->interfaces, interface, NULL))
        g_ptr_array_add(class->interfaces, interface);
    inherit_supertypes(class, interface);
}

static const char *without_package(const char *name) {
    const char *slash = strrchr(name, '/');
    return g_intern_string(slash ? slash + 1 : name);
}

struct class *new_hidden_class(const char *name, struct class *super, enum origin origin) {
    struct class *class = new_class(name, CLASS_INSTANCE, ACC_FINAL | ACC_SYNTHETIC);
    class->flags = CLASS_IS_HIDDEN;
    class->simple_name = without_package(name);
    class->source->origin = origin;
    set_super(class, super);
    lay_out_fields(class);
    return class;
}

static struct class *primitive_class(const struct primitive *primitive) {
    static struct class *made['Z' + 1];
    struct class **class = &made[(int)*primitive->type];
    if (!*class) {
        *class = new_class(primitive->name, CLASS_PRIMITIVE, ACC_PUBLIC | ACC_FINAL | ACC_ABSTRACT);
        (*class)->primitive = *primitive->type;
        (*class)->simple_name = (*class)->name;
    }
    return *class;
}

struct class *class_of_type(const char *type) {
    const struct primitive *primitive = primitive_of_type(type);
    return primitive ? primitive_class(primitive) : find_class(class_name_of_type(type));
}

const char *type_of_class(const struct class *class) {
    return class->primitive ? intern_printf("%c", class->primitive)
                            : type_of_class_name(class->name);
}

struct class *array_of(struct class *component) {
    return find_class(intern_printf("[%s", type_of_class(component)));
}

static struct class *make_array_class(const char *name) {
    struct class *component = class_of_type(name + 1);
    uint16_t visibility = component->modifiers & (ACC_PUBLIC | ACC_PRIVATE | ACC_PROTECTED);
    struct class *class =
        new_class(name, component->primitive ? CLASS_PRIMITIVE_ARRAY : CLASS_REFERENCE_ARRAY,
                  visibility | ACC_FINAL | ACC_ABSTRACT);
    class->component = component;
    class->source->problem = component->source->problem;
    set_super(class, require_class("java/lang/Object"));
    add_interface(class, require_class("java/lang/Cloneable"));
    add_interface(class, require_class("java/io/Serializable"));
    lay_out_fields(class);
    return class;
}

static struct class *make_missing_class(const char *name) {
    struct class *class = new_class(name, CLASS_INSTANCE, ACC_PUBLIC);
    bool is_platform = g_str_has_prefix(name, "java/") || g_str_has_prefix(name, "javax/") ||
                       g_str_has_prefix(name, "sun/") || g_str_has_prefix(name, "jdk/");
    class->source->problem = new_problem(PROBLEM_NO_CLASS, "class %s %s", dotted(name),
                                         is_platform ? "is not supported: it lies outside java.base"
                                                     : "is not on the class path");
    return class;
}

static void check_access(struct class *class, const struct class *supertype) {
    if (!class->source->problem) class->source->problem = class_access_problem(class, supertype);
}

static void link_supertypes(struct class *class, const struct class_file *file) {
    if (file->super_name) {
        struct class *super = find_class(file->super_name);
        if (is_interface(super) || (super->access & ACC_FINAL))
            fail("%s: %s cannot extend %s, which is final or an interface", file->path,
                 dotted(class->name), dotted(super->name));
        if (is_interface(class) && super->super)
            fail_malformed(file, "an interface has a superclass");
        set_super(class, super);
        check_access(class, super);
    } else if (!g_str_equal(class->name, "java/lang/Object")) {
        fail_malformed(file, "no superclass");
    }
    for (unsigned i = 0; i < file->interface_names->len; i++) {
        struct class *interface = find_class(file->interface_names->pdata[i]);
        if (!is_interface(interface) && !interface->source->problem)
            fail("%s: %s cannot implement %s, which is no interface", file->path,
                 dotted(class->name), dotted(interface->name));
        add_interface(class, interface);
        check_access(class, interface);
    }
}

static void describe_nesting(struct class *class, const struct class_file *file) {
    class->modifiers = (file->is_nested ? file->nested_access : file->access) & ~ACC_SUPER;
    class->simple_name = without_package(class->name);
    if (!file->is_nested) return;
    class->simple_name = file->nested_name ? file->nested_name : g_intern_string("");
    if (!file->nested_name)
        class->flags |= CLASS_IS_ANONYMOUS;
    else if (!file->is_member)
        class->flags |= CLASS_IS_LOCAL;
}

static bool is_self_comparable(const struct class_file *file) {
    g_autofree char *interface = g_strdup_printf(";Ljava/lang/Comparable<L%s;>;", file->name);
    return file->generic_signature && strstr(file->generic_signature, interface);
}

static struct class *define_class(const char *name, struct class_file *file, enum origin origin) {
    if (++depth > MAX_HIERARCHY_DEPTH)
        fail("%s: classes inherit more than %d deep", file->path, MAX_HIERARCHY_DEPTH);
    struct class *class = new_class(name, CLASS_INSTANCE, file->access);
    class->source_file = file->source_file;
    if (is_self_comparable(file)) class->flags |= CLASS_IS_SELF_COMPARABLE;
    class->source->file = file;
    class->source->origin = origin;
    class->is_users = origin == ORIGIN_USER;
    describe_nesting(class, file);

    class->source->is_loading = true;
    g_hash_table_insert(loaded, (char *)name, class);
    link_supertypes(class, file);
    class->source->is_loading = false;
    depth--;

    define_members(class);
    if (origin == ORIGIN_JDK)
        apply_rules(class);
    else
        check_overrides(class);
    lay_out_fields(class);
    return class;
}

static struct class *load_class(const char *name) {
    if (*name == '[') return make_array_class(name);
    enum origin origin = ORIGIN_JDK;
    struct class_file *file = find_class_file(name, &origin);
    return file ? define_class(name, file, origin) : make_missing_class(name);
}

struct class *find_class(const char *name) {
    if (!loaded) loaded = g_hash_table_new(g_str_hash, g_str_equal);
    struct class *class = g_hash_table_lookup(loaded, name);
    if (!class) {
        class = load_class(g_intern_string(name));
        g_hash_table_insert(loaded, (char *)class->name, class);
    }
    if (class->source->is_loading)
        fail("%s: %s inherits from itself", class->source->file->path, dotted(name));
    return class;
}

struct class *require_class(const char *name) {
    struct class *class = find_class(name);
    if (class->source->problem) fail_internally("the runtime lacks class %s", dotted(name));
    return class;
}

static gboolean is_outside_jdk(void *name G_GNUC_UNUSED, void *value, void *unused G_GNUC_UNUSED) {
    const struct class *class = value;
    while (class->component) class = class->component;
    return class->source->problem || class->source->origin != ORIGIN_JDK;
}

void forget_classes_outside_jdk(void) {
    g_hash_table_foreach_remove(loaded, is_outside_jdk, NULL);
    depth = 0;
}
