// `cortado disasm`: an image's code beside its source lines.
#ifndef CORTADO_DISASM_H
#define CORTADO_DISASM_H

// Prints the methods and the firmware's functions whose names contain `wanted`, or if that is NULL
// the user's own methods.
void print_disassembly(const char *image, const char *wanted);

#endif
