// Who may use a class or a member (JVMS 5.4.4). javac checks the same, so only class files that
// were compiled against another version of a library fail here.
#include <string.h>

#include "classes.h"

bool share_package(const struct class *one, const struct class *other) {
    const char *slash = strrchr(one->name, '/');
    size_t length = slash ? slash + 1 - one->name : 0;
    return strncmp(one->name, other->name, length) == 0 && !strchr(other->name + length, '/');
}

static const char *nest_host(const struct class *class) {
    const struct class_file *file = class->source->file;
    return file && file->nest_host ? file->nest_host : class->name;
}

const struct problem *class_access_problem(const struct class *user, const struct class *class) {
    while (class->component) class = class->component;
    if (user->source->origin == ORIGIN_JDK || (class->access & ACC_PUBLIC) ||
        share_package(user, class))
        return NULL;
    return new_problem(PROBLEM_ACCESS, "%s cannot use class %s, which is not public",
                       dotted(user->name), dotted(class->name));
}

static bool may_use(const struct class *user, const struct class *owner, uint16_t access) {
    if (user->source->origin == ORIGIN_JDK || (access & ACC_PUBLIC)) return true;
    if (access & ACC_PRIVATE)
        return nest_host(user) == nest_host(owner) && share_package(user, owner);
    return share_package(user, owner) || ((access & ACC_PROTECTED) && is_subclass(user, owner));
}

const struct problem *member_access_problem(const struct class *user, const struct class *named,
                                            const struct class *owner, const char *name,
                                            uint16_t access) {
    if (may_use(user, owner, access)) return class_access_problem(user, named);
    return new_problem(PROBLEM_ACCESS, "%s cannot use %s.%s, which is %s", dotted(user->name),
                       dotted(owner->name), name,
                       access & ACC_PRIVATE     ? "private"
                       : access & ACC_PROTECTED ? "protected"
                                                : "not public");
}

const struct problem *store_problem(const struct class *user, const struct field *field) {
    if (user->source->origin == ORIGIN_JDK || !(field->access & ACC_FINAL) || field->owner == user)
        return NULL;
    return new_problem(PROBLEM_ACCESS, "%s cannot assign %s.%s, which is final", dotted(user->name),
                       dotted(field->owner->name), field->name);
}

void check_overrides(const struct class *class) {
    for (unsigned i = 0; i < class->methods->len; i++) {
        const struct method *method = class->methods->pdata[i];
        if ((method->access & (ACC_STATIC | ACC_PRIVATE)) || *method->name == '<') continue;
        for (const struct class *super = class->super; super; super = super->super) {
            const struct method *old = declared_method(super, method->name, method->descriptor);
            if (old && (old->access & (ACC_FINAL | ACC_STATIC | ACC_PRIVATE)) == ACC_FINAL &&
                may_use(class, super, old->access))
                fail("%s: %s cannot override %s, which is final", class->source->file->path,
                     method_title(method), method_title(old));
        }
    }
}
