// Applies the rules of replacements.txt to a class of the JDK as it is loaded.
#include "classes.h"

static const char *const INTRINSIC_NAMES[] = {
    [INTRINSIC_SAME_BITS] = "@same_bits",
    [INTRINSIC_ACQUIRE] = "@acquire",
    [INTRINSIC_RELEASE] = "@release",
    [INTRINSIC_GET_CLASS] = "@get_class",
};

static bool rule_matches(const struct rule *rule, const struct method *method) {
    if (g_str_equal(rule->name, "*")) return method->access & ACC_NATIVE;
    return rule->name == method->name &&
           (!rule->descriptor || rule->descriptor == method->descriptor);
}

static const struct rule *body_rule_for(const GPtrArray *rules, const struct method *method) {
    for (unsigned i = 0; rules && i < rules->len; i++) {
        const struct rule *rule = rules->pdata[i];
        if (rule->kind == RULE_BODY && rule_matches(rule, method)) return rule;
    }
    return NULL;
}

static const char *usual_function(const struct method *method) {
    return intern_printf("native_%s_%s", method->owner->simple_name, method->name);
}

static void name_own_native(struct method *method) {
    if (method->access & ACC_NATIVE) method->c_function = usual_function(method);
}

static void merge_method(struct class *class, struct method *patch, const struct rule *rule) {
    struct method *original = declared_method(class, patch->name, patch->descriptor);
    if (!original) {
        patch->source->rule = rule;
        g_ptr_array_add(class->methods, patch);
    } else if (rule && patch->source->code.next) {
        if ((original->access ^ patch->access) & ACC_STATIC)
            fail("%s: only one of the method and its patch is static", rule->place);
        const uint16_t from_patch = ACC_NATIVE | ACC_ABSTRACT | ACC_SYNCHRONIZED;
        original->access = (original->access & ~from_patch) | (patch->access & from_patch);
        original->source = patch->source;
        original->source->rule = rule;
    } else if (g_str_equal(patch->name, "<clinit>")) {
        fail("%s: no rule names this patch's static initialiser", patch->source->file->path);
    }
}

static void merge_patch(struct class *class, const GPtrArray *rules) {
    struct class_file *patch = find_runtime_class_file(patch_name(class->name));
    for (unsigned i = 0; i < patch->fields->len; i++) {
        struct field *field = field_from_file(class, patch, i);
        if (!declared_field(class, field->name, field->descriptor))
            g_ptr_array_add(class->fields, field);
    }
    for (unsigned i = 0; i < patch->methods->len; i++) {
        struct method *method = method_from_file(class, patch, i);
        merge_method(class, method, body_rule_for(rules, method));
    }
}

static void make_native(struct method *method, const struct rule *rule) {
    method->access = (method->access | ACC_NATIVE) & ~(ACC_SYNCHRONIZED | ACC_ABSTRACT);
    if (*rule->value != '@')
        method->c_function = *rule->value ? rule->value : usual_function(method);
    for (size_t i = INTRINSIC_NONE + 1; i < G_N_ELEMENTS(INTRINSIC_NAMES); i++)
        if (g_str_equal(rule->value, INTRINSIC_NAMES[i])) method->intrinsic = i;
    if (!method->c_function && !method->intrinsic) fail("%s: no such intrinsic", rule->place);
}

static bool apply_to_method(const struct rule *rule, struct method *method) {
    if (rule->kind == RULE_BODY) return method->source->rule == rule;
    if (!rule_matches(rule, method)) return false;
    if (rule->kind == RULE_EMPTY && method->result != 'V')
        fail("%s: only a void method can be emptied", rule->place);
    if (rule->kind == RULE_LIBRARY)
        method->source->is_for_libraries = true;
    else
        method->source->rule = rule;
    if (rule->kind == RULE_NATIVE) make_native(method, rule);
    return true;
}

static void apply_rule(const struct rule *rule, struct class *class) {
    bool matched = false;
    if (rule->kind == RULE_FIELD) {
        struct field *field = declared_field(class, rule->name, NULL);
        matched = field && (field->access & ACC_STATIC);
        if (matched) field_source(field)->rule = rule;
    } else {
        for (unsigned i = 0; i < class->methods->len; i++)
            matched |= apply_to_method(rule, class->methods->pdata[i]);
    }
    if (!matched)
        fail("%s: the rule for %s.%s matches nothing in this JDK", rule->place, dotted(class->name),
             rule->name);
}

static bool is_throwable(const struct class *class) {
    while (class && !g_str_equal(class->name, "java/lang/Throwable")) class = class->super;
    return class != NULL;
}

void apply_rules(struct class *class) {
    class->source->is_forbidden = is_forbidden_class(class->name) && !is_throwable(class);
    if (g_str_has_prefix(class->name, "cortado/"))
        for (unsigned i = 0; i < class->methods->len; i++)
            name_own_native(class->methods->pdata[i]);

    const GPtrArray *rules = rules_for_class(class->name);
    if (patch_name(class->name)) merge_patch(class, rules);
    for (unsigned i = 0; rules && i < rules->len; i++) apply_rule(rules->pdata[i], class);
}
