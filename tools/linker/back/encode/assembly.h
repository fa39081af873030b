// One method's instruction words as they are written, with their labels, calls and sites.
#ifndef CORTADO_ASSEMBLY_H
#define CORTADO_ASSEMBLY_H

#include "../slot_set.h"
#include "program.h"

// Equal positions are the same object.
struct source_position {
    struct method *method;
    const struct source_position *caller; // where the method is inlined, or NULL
    uint16_t line;
    const struct null_message *null_message;
};

const struct source_position *source_position(struct method *method, uint16_t line,
                                              const struct source_position *caller);
// Has the bytecode's null message too.
const struct source_position *bytecode_position(struct method *method,
                                                const struct bytecode *bytecode,
                                                const struct source_position *caller);

struct label {
    uint32_t offset; // in words; 0 until it is bound, as nothing branches to an `enter`
    int unpolled;    // the most work since a safepoint on any branch that leads here
};

struct assembly_site {
    uint32_t offset;
    struct label *landing;
    uint32_t landing_offset; // which outlasts the label
    const struct source_position *position;
    struct slot_set references;
};

struct assembly_line {
    uint32_t offset;
    const struct source_position *position;
};

struct assembly_call {
    uint32_t offset;
    struct method *callee;
};

struct assembly {
    struct method *method;
    uint8_t link_slot, frame_slots;
    bool is_folded;
    GArray *words, *sites, *lines, *calls, *branches;
    int unpolled;
};

// Starts with the method's `enter`.
struct assembly *assembly_new(struct method *method, uint8_t link_slot, uint8_t frame_slots);
void assembly_free(struct assembly *assembly);

void assemble(struct assembly *assembly, uint32_t word);
void assemble_call(struct assembly *assembly, uint32_t word, struct method *callee);
// `distance` is the field that will hold the way to the label.
void assemble_branch(struct assembly *assembly, uint32_t word, enum instruction_field distance,
                     struct label *target);
// Says that the last word never leads to the next.
void assembly_end_path(struct assembly *assembly);
void assembly_bind(struct assembly *assembly, struct label *label);

// Says where the next word and those after it come from. NULL changes nothing.
void assembly_mark_line(struct assembly *assembly, const struct source_position *position);

// Describes the frame for the next word and those after it. `site.offset` is filled in.
void assembly_mark_site(struct assembly *assembly, struct assembly_site site);

// Whether a `poll` is due, to keep safepoints a bounded time apart (rule G2).
bool assembly_needs_poll(const struct assembly *assembly);

// Fills in the distances, once every label is bound.
void assembly_finish(struct assembly *assembly);

static inline bool field_fits_signed(enum instruction_field field, int32_t value) {
    return field_get_signed(field_put(field, value), field) == value;
}

static inline bool field_fits(enum instruction_field field, uint32_t value) {
    return value >> field_width(field) == 0;
}

#endif
