#include "java.h"

#include "data_cache.h"

static const uint8_t KIND_BYTES[] = {
    [KIND_BYTE] = 1, [KIND_UNSIGNED_BYTE] = 1, [KIND_SHORT] = 2, [KIND_CHAR] = 2,
    [KIND_WORD] = 4, [KIND_REFERENCE] = 4,     [KIND_LONG] = 8,  [KIND_LONG_HIGH] = 8};

static uint32_t class_of(struct core *core, uint32_t object) {
    return load(core, object + OBJECT_CLASS, 4);
}

uint32_t virtual_method(struct core *core, uint32_t receiver, unsigned index) {
    return load(core, class_of(core, non_null(core, receiver)) + 4 * index, 4);
}

static bool has_barrier(const struct core *core, struct place place) {
    return place.kind == KIND_REFERENCE && !(core->pass & PASS_BARRIER);
}

static uint64_t load_kind(struct core *core, uint32_t address, unsigned kind) {
    switch (kind) {
    case KIND_BYTE: return (int8_t)load(core, address, 1);
    case KIND_UNSIGNED_BYTE: return load(core, address, 1);
    case KIND_SHORT: return (int16_t)load(core, address, 2);
    case KIND_CHAR: return load(core, address, 2);
    case KIND_WORD:
    case KIND_REFERENCE: return load(core, address, 4);
    default: return load(core, address, 8);
    }
}

static void begin_access(struct core *core, struct place place) {
    core->accessor = place.is_volatile ? BY_VOLATILE_BYTECODE : BY_PLAIN_BYTECODE;
    core->accessed_object = place.object;
}

static void end_access(struct core *core) { core->accessor = BY_RUNTIME; }

uint64_t get_value(struct core *core, struct place place) {
    begin_access(core, place);
    uint64_t value =
        load_kind(core, place.address | (place.is_volatile ? UNCACHED : 0), place.kind);
    end_access(core);
    if (has_barrier(core, place) && value >= core->moving_start && value < core->moving_end) {
        trap_with(core, TRAP_LOAD_BARRIER, place.address, 0);
    }
    if (place.is_volatile && skipped_acquire != SKIP_VOLATILE) cache_empty(core);
    return value;
}

void put_value(struct core *core, struct place place, uint64_t value) {
    bool is_fresh = place.address >= core->fresh_start && place.address < core->fresh_end;
    if (has_barrier(core, place) && core->write_barrier && !is_fresh) {
        trap_with(core, TRAP_WRITE_BARRIER, place.address, value);
    }
    begin_access(core, place);
    store(core, place.address, KIND_BYTES[place.kind], value);
    end_access(core);
}

uint32_t array_length(struct core *core, uint32_t array) {
    return core->surroundings->read_length(core, non_null(core, array) + ARRAY_LENGTH);
}

void check_bounds(struct core *core, uint32_t array, uint32_t index) {
    uint32_t length = array_length(core, array);
    if (index >= length) trap_with(core, TRAP_BOUNDS, index, length);
}

struct place element(uint32_t array, uint32_t index, unsigned kind) {
    return (struct place){array + ARRAY_ELEMENTS + index * KIND_BYTES[kind], kind, false, array};
}

void check_store(struct core *core, uint32_t array, uint32_t value) {
    uint32_t array_class = class_of(core, array);
    if (value == 0) return;
    uint32_t value_class = class_of(core, value);
    int16_t offset = (int16_t)load(core, array_class + CLASS_STORE_OFFSET, 2);
    uint8_t tag = load(core, array_class + CLASS_STORE_TAG, 1);
    if (load(core, value_class + offset, 1) != tag && !(core->pass & PASS_CHECK)) {
        trap_with(core, TRAP_STORE_CHECK, value_class, array_class);
    }
}

bool is_instance(struct core *core, uint32_t object, uint32_t word) {
    if (object == 0) return false;
    uint32_t tag_address = class_of(core, object) - 1 - field_get(word, FIELD_TYPE_ROW);
    return load(core, tag_address, 1) == field_get(word, FIELD_TYPE_TAG);
}

void check_cast(struct core *core, uint32_t object, uint32_t word) {
    if (object == 0 || is_instance(core, object, word)) return;
    trap_with(core, TRAP_CAST, class_of(core, object), 0);
}

static uint32_t allocate(struct core *core, uint32_t bytes) {
    uint32_t *registers = core->file.registers;
    uint32_t object = registers[REG_ALLOCATION_TOP];
    if (object + bytes > registers[REG_ALLOCATION_END]) trap_with(core, TRAP_ALLOCATE, bytes, 0);
    registers[REG_ALLOCATION_TOP] += bytes;
    return object;
}

static uint32_t give_class(struct core *core, uint32_t object, uint32_t description) {
    store(core, object + OBJECT_CLASS, 4, load(core, description, 4));
    return object;
}

uint32_t new_object(struct core *core, uint32_t description) {
    return give_class(core, allocate(core, load(core, description + 4, 4)), description);
}

uint32_t new_array(struct core *core, uint32_t description, unsigned shift, uint32_t length) {
    if (length > MAX_ARRAY_LENGTH) trap_with(core, TRAP_ARRAY_LENGTH, length, 0);
    uint32_t bytes = granule_of(ARRAY_ELEMENTS + (length << shift) + GRANULE_BYTES - 1);
    uint32_t array = allocate(core, bytes);
    store(core, array + ARRAY_LENGTH, 4, length);
    return give_class(core, array, description);
}

// With PASS_CHECK the firmware has done everything, the acquire included.
static unsigned update_lock(struct core *core, uint32_t object, enum bus_op op, unsigned cause) {
    uint32_t lock = non_null(core, object) + OBJECT_LOCK;
    if (core->pass & PASS_CHECK) return LOCK_DONE | LOCK_SAME_OWNER;
    unsigned reply = request(core, op, lock, 2, core->thread);
    if (!(reply & LOCK_DONE)) trap_with(core, cause, lock, 0);
    return reply;
}

void monitor_enter(struct core *core, uint32_t object) {
    bool was_last_owner = update_lock(core, object, BUS_LOCK, TRAP_LOCK) & LOCK_SAME_OWNER;
    if (!was_last_owner && skipped_acquire != SKIP_MONITOR) cache_empty(core);
    announce(core, EVENT_LOCKED, object + OBJECT_LOCK);
}

void monitor_exit(struct core *core, uint32_t object) {
    update_lock(core, object, BUS_UNLOCK, TRAP_UNLOCK);
}
