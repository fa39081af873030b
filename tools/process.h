// Child processes, signals, and the temporary folder that must not outlive them.
#ifndef CORTADO_PROCESS_H
#define CORTADO_PROCESS_H

#include <glib.h>
#include <stdbool.h>

// Makes a temporary folder, forks, and returns the folder's path in the child. The parent passes
// signals on, removes the folder however the child ends, and then ends in the same way.
const char *continue_with_scratch_folder(void);

// For a child to call, so that it does not outlive this process.
void end_with_parent(void *unused);

// Runs a program with no input. If it fails, `messages` has all that it printed.
bool run_quietly(GPtrArray *arguments, char **environment, GString **messages);

// Replaces this process by a program.
_Noreturn void become_program(GPtrArray *arguments);

// Appends words up to a NULL.
void add_arguments(GPtrArray *arguments, ...) G_GNUC_NULL_TERMINATED;

#endif
