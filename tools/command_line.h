// The command line, checked and sorted by who needs it.
#ifndef CORTADO_COMMAND_LINE_H
#define CORTADO_COMMAND_LINE_H

#include "linker.h"

enum command {
    COMMAND_RUN,
    COMMAND_LINK,
    COMMAND_DISASM,
    COMMAND_LITMUS,
    COMMAND_UPLOAD,
    COMMAND_DOCTOR
};

enum engine { ENGINE_RTL, ENGINE_MODEL };

struct command_line {
    enum command command;
    GPtrArray *inputs;
    GHashTable *outputs; // from the name of an option to the file that it writes
    struct link_options link;
    const char *link_time_option; // one that was given, for the complaint if the input is an image
    bool has_level;               // -O0 or -O2 was given
    enum engine engine;
    unsigned cores;
    const char *other_cache; // "snoop" or "none", or NULL for the default
    bool has_tdma;
    bool has_seed;
    uint64_t seed;            // the first, if there are several
    unsigned seeds;           // 0 without --seeds
    unsigned rounds;          // of each litmus test
    const char *file_option;  // one that was given, of those that record a single run
    const char *races_option; // --races or --all-races, if one was given
    GPtrArray *simulator_arguments;
    const char *method; // what disasm prints; NULL for the user's own
    const char *port;   // NULL leaves it to be found
    bool to_flash;
    char **program_arguments; // those after "--", ending in NULL
};

// Answers --help and --version itself, and fails on any mistake.
struct command_line parse_command_line(int argc, char **argv);

#endif
