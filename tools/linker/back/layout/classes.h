// Each class's struct class_info, with its type tags below it and its virtual methods after it.
#ifndef CORTADO_CLASSES_H
#define CORTADO_CLASSES_H

#include "chunk.h"

struct chunk *class_info(struct class *class);
uint32_t instance_bytes(const struct class *class);
uint32_t element_shift(const struct class *array_class);

// Asks for the methods and tags that the class_infos will need, before methods are compiled.
void classes_request_parts(struct program *program);

// Fills in every class_info, once all methods are compiled.
void classes_write(struct program *program);

#endif
