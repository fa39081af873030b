// Compiles the user's sources with the JDK's javac.
#ifndef CORTADO_JAVAC_H
#define CORTADO_JAVAC_H

#include "linker.h"

// Adds the classes to `link`, or ends with javac's messages and the exit code for bad input.
void compile_sources(GPtrArray *sources, struct link_options *link, const char *scratch);

#endif
