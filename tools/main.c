// The `cortado` command: from a user's files to an image, and from an image to a simulator or a
// board.
#include <stdlib.h>

#include "command_line.h"
#include "disasm.h"
#include "files.h"
#include "inputs.h"
#include "installation.h"
#include "javac.h"
#include "litmus/litmus.h"
#include "outputs.h"
#include "process.h"
#include "seeds.h"
#include "simulator.h"
#include "upload/upload.h"

// The doctor is the script with which make checks for packages.
static _Noreturn void become_doctor(void) {
    GPtrArray *arguments = g_ptr_array_new();
    add_arguments(arguments, g_build_filename(source_folder(), "tools", "packages.sh", NULL),
                  "report", is_installed() ? "run" : "run,build,test", NULL);
    become_program(arguments);
}

static void link_image(const struct inputs *inputs, struct link_options *link,
                       const char *scratch) {
    find_installed_parts(link);
    if (link->dump_folder) make_folder(link->dump_folder);
    if (inputs->sources->len > 0) compile_sources(inputs->sources, link, scratch);
    write_image(build_program(link), link);
}

int main(int argc, char **argv) {
    struct command_line options = parse_command_line(argc, argv);
    if (options.command == COMMAND_DOCTOR) become_doctor();
    if (options.command == COMMAND_LITMUS)
        return run_litmus(&options, continue_with_scratch_folder());

    struct inputs inputs = sort_inputs(&options);
    check_outputs(&options);
    const char *scratch = continue_with_scratch_folder();
    if (!inputs.image) {
        if (!options.link.output) options.link.output = g_build_filename(scratch, "app.elf", NULL);
        link_image(&inputs, &options.link, scratch);
        inputs.image = options.link.output;
    }
    if (options.seeds > 0) return run_seeds(&options, inputs.image);
    if (options.command == COMMAND_RUN) become_simulator(&options, inputs.image);
    if (options.command == COMMAND_DISASM) print_disassembly(inputs.image, options.method);
    if (options.command == COMMAND_UPLOAD)
        return run_on_board(open_serial_port(options.port), inputs.image, options.to_flash,
                            options.program_arguments);
    return EXIT_SUCCESS;
}
