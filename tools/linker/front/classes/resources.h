// Which files the class path has.
#ifndef CORTADO_RESOURCES_H
#define CORTADO_RESOURCES_H

#include "archive.h"

// The hash of each file's name, in hexadecimal and in parentheses. NULL if there are too many.
const char *list_resources(const GPtrArray *archives);

#endif
