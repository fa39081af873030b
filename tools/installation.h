// Where Cortado's own files and the JDK are, from whatever folder the command is run in.
#ifndef CORTADO_INSTALLATION_H
#define CORTADO_INSTALLATION_H

#include "linker.h"

// Only an installation has this product: a checksum of its programs and sources.
#define FINGERPRINT_FILE "fingerprint"

// Whether this command came from `make install`, and is not the one in a clone's build folder.
bool is_installed(void);

// The folder with the Makefile.
const char *source_folder(void);

// The path of something that make builds, whether or not it has done so.
const char *product(const char *name);

// The same, but fails if it is not there.
const char *required_product(const char *name);

// first_use.c: the same, but has make build it if it is not there, which an installation does into
// the user's cache folder. `description` is for the user who waits.
const char *product_built_on_demand(const char *name, const char *description);

// The home of the first JDK 17 among JAVA_HOME, the javac on PATH, and /usr/lib/jvm.
const char *find_jdk(void);

// Tells the linker where the JDK, the runtime classes and the firmware are.
void find_installed_parts(struct link_options *link);

#endif
