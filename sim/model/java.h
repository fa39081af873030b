// What plain and folded bytecodes share: objects, their checks and barriers, calls and branches.
#ifndef CORTADO_SIM_JAVA_H
#define CORTADO_SIM_JAVA_H

#include "core.h"

// A place in the heap or the pool.
struct place {
    uint32_t address;
    unsigned kind;
    bool is_volatile;
    uint32_t object; // 0 in the pool
};

static inline uint32_t non_null(struct core *core, uint32_t reference) {
    if (reference == 0) trap(core, TRAP_NULL);
    return reference;
}

static inline void safepoint(struct core *core) {
    if (core->interrupt_pending) trap(core, TRAP_SAFEPOINT);
}

static inline void branch(struct core *core, bool taken, int32_t distance) {
    if (distance <= 0) safepoint(core);
    if (taken) jump(core, core->pc + 4 * distance);
}

static inline void switch_on(struct core *core, uint32_t index, uint32_t cases) {
    jump(core, core->pc + 4 * (1 + (index < cases ? index : cases)));
}

static inline void call(struct core *core, uint32_t target) {
    core->file.registers[REG_RETURN] = core->pc + 4;
    jump(core, target);
}

uint32_t virtual_method(struct core *core, uint32_t receiver, unsigned index);

uint64_t get_value(struct core *core, struct place place);
void put_value(struct core *core, struct place place, uint64_t value);

uint32_t array_length(struct core *core, uint32_t array);
void check_bounds(struct core *core, uint32_t array, uint32_t index);
struct place element(uint32_t array, uint32_t index, unsigned kind);
void check_store(struct core *core, uint32_t array, uint32_t value);

// The type is in the instruction's TYPE_ROW and TYPE_TAG.
bool is_instance(struct core *core, uint32_t object, uint32_t word);
void check_cast(struct core *core, uint32_t object, uint32_t word);

// `description` is the address of the class and, for an object, of its size.
uint32_t new_object(struct core *core, uint32_t description);
uint32_t new_array(struct core *core, uint32_t description, unsigned shift, uint32_t length);

void monitor_enter(struct core *core, uint32_t object);
void monitor_exit(struct core *core, uint32_t object);

#endif
