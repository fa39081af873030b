// Encodes a method as javac's own bytecodes, with their operands resolved.
#ifndef CORTADO_PLAIN_H
#define CORTADO_PLAIN_H

#include "assembly.h"

// A native method becomes a stub, for the calls that cannot go straight to C.
struct assembly *encode_plain(struct method *method);

#endif
