// read_classes JDK RUNTIME INPUT [MAIN]: takes each method of each class in the input through the
// linker's front stages. The input is a class file, a jar, or a manifest that is to be put in a
// jar.
//
// This is the fuzzer's target. Refusing an input is fine, but an internal fault counts as a crash.
// Forking a process with ASan's memory takes far longer than an input does, so fail() does not end
// the process here, and each one tries many inputs.
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "front/classes/archive.h"
#include "front/front.h"

enum { INPUTS_PER_PROCESS = 500 }; // the linker frees nothing, and leaves each jar open

static jmp_buf refusal;

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s\n", g_strdup_vprintf(format, arguments));
    va_end(arguments);
    longjmp(refusal, 1);
}

void fail_internally(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_error("internal fault: %s", g_strdup_vprintf(format, arguments));
}

// The hidden methods that desugaring makes are not yet desugared themselves.
static void desugar_with_helpers(struct method *method) {
    if (method->is_reachable || (method->access & ACC_ABSTRACT)) return;
    method->is_reachable = true;
    desugar_method(method);
    for (int i = 0; method->code && i < (int)method->code->len; i++) {
        const struct bytecode *bytecode = code_at(method, i);
        if (bytecode->method && bytecode->method->is_hidden) desugar_with_helpers(bytecode->method);
        const struct class *made = bytecode->opcode == OP_NEW ? bytecode->class : NULL;
        for (unsigned j = 0; made && (made->flags & CLASS_IS_HIDDEN) && j < made->methods->len; j++)
            desugar_with_helpers(made->methods->pdata[j]);
    }
}

static void read_class(const char *name) {
    const struct class *class = find_class(name);
    for (unsigned i = 0; !class->source->problem && i < class->methods->len; i++)
        desugar_with_helpers(class->methods->pdata[i]);
}

static void read_each_class(const struct archive *archive) {
    zip_t *jar = archive->zip;
    for (zip_int64_t i = 0; i < zip_get_num_entries(jar, 0); i++) {
        const char *entry = zip_get_name(jar, i, 0);
        if (!entry || !g_str_has_suffix(entry, ".class") || strchr(entry, '-')) continue;
        const char *name = intern_printf("%.*s", (int)(strlen(entry) - strlen(".class")), entry);
        if (is_class_name(name)) read_class(name);
    }
}

// A changed manifest inside a jar would only ever fail its checksum.
static char *put_in_jar(const char *manifest) {
    char *path = g_strconcat(manifest, ".jar", NULL);
    zip_t *jar = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    zip_file_add(jar, "META-INF/MANIFEST.MF", zip_source_file(jar, manifest, 0, -1), 0);
    zip_close(jar);
    return path;
}

static int read_input(char *path, const char *main_class) {
    if (setjmp(refusal)) return EXIT_BAD_INPUT;
    forget_classes_outside_jdk();
    struct link_options options = {g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new(),
                                   .main_class = main_class};
    const char *start = g_bytes_get_data(read_whole_file(path), NULL);
    bool is_jar = *start == 'P' || *start == 'M';
    char *input = *start == 'M' ? put_in_jar(path) : path;
    g_ptr_array_add(is_jar ? options.input_jars : options.class_files, input);
    if (is_jar) g_ptr_array_add(options.class_path, input);
    read_class(open_class_path(&options));
    if (is_jar) read_each_class(class_path_archives()->pdata[0]);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    if (setjmp(refusal)) return EXIT_BAD_INPUT;
    if (argc < 4) fail("usage: read_classes JDK RUNTIME INPUT [MAIN]");
    open_platform(&(struct link_options){.jdk_home = argv[1], .runtime_classes = argv[2]});
    // The fuzzer forks from here, with the usual classes already loaded.
    const char *usual[] = {HELPER_CLASS,
                           "java/lang/String",
                           "java/lang/StringBuilder",
                           "java/lang/Integer",
                           "java/lang/Class",
                           "java/lang/RuntimeException",
                           "java/lang/StringConcatHelper",
                           "java/lang/Record",
                           UNSAFE};
    for (size_t i = 0; i < G_N_ELEMENTS(usual); i++) require_class(usual[i]);
#ifdef __AFL_HAVE_MANUAL_CONTROL
    __AFL_INIT();
    while (__AFL_LOOP(INPUTS_PER_PROCESS)) read_input(argv[3], argv[4]);
    return EXIT_SUCCESS;
#else
    return read_input(argv[3], argv[4]);
#endif
}
