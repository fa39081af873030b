#include "plain.h"

#include "../collections.h"
#include "../frames.h"
#include "../hierarchy.h"
#include "../layout/classes.h"
#include "../layout/dispatch.h"
#include "../layout/pool.h"
#include "operands.h"

// Where an exception arrives from the bytecodes that have these handlers.
struct landing {
    struct label label;
    GPtrArray *handlers;
};

struct encoder {
    struct assembly *out;
    struct method *method;
    const struct frames *frames;
    struct label *labels; // one for each bytecode
    GPtrArray *landings;
};

static uint32_t pool_word_access(enum opcode opcode, uint32_t kind, uint32_t address) {
    return opcode | field_put(FIELD_KIND, kind) | field_put(FIELD_OFFSET, address);
}

static void encode_c_call(struct assembly *out, enum opcode opcode, const char *function,
                          size_t argument_slots, size_t result_slots) {
    assemble(out, c_call_word(opcode, function, argument_slots));
    if (result_slots > 0) assemble(out, OP_RESULT | field_put(FIELD_WORDS, result_slots));
}

// The arguments are on the stack.
static void encode_native(struct assembly *out, struct method *method) {
    switch (method->intrinsic) {
    case INTRINSIC_NONE:
        encode_c_call(out, OP_INVOKENATIVE, method->c_function, method->argument_slots,
                      method_result_slots(method));
        break;
    case INTRINSIC_ACQUIRE: assemble(out, OP_ACQUIRE); break;
    case INTRINSIC_GET_CLASS:
        assemble(out, pool_word_access(OP_GETFIELD, KIND_WORD, OBJECT_CLASS));
        assemble(out,
                 pool_word_access(OP_GETFIELD, KIND_WORD, offsetof(struct class_info, object)));
        break;
    case INTRINSIC_SAME_BITS:
    case INTRINSIC_RELEASE: break;
    }
}

static struct assembly *encode_native_stub(struct method *method) {
    int link_slot = link_slot_from(method, method->argument_slots);
    struct assembly *out = assembly_new(method, link_slot, link_slot + method->argument_slots + 3);
    struct argument_slots arguments;
    method_argument_slots(method, &arguments);
    struct assembly_site site = {.position = source_position(method, 0, NULL)};
    for (int slot = 0; slot < method->argument_slots; slot++) {
        bool is_reference = arguments.kinds[slot] == 'A';
        slot_set_put(&site.references, slot, is_reference);
        assemble(out, (is_reference ? OP_ALOAD : OP_ILOAD) | field_put(FIELD_LOCAL, slot));
    }
    assembly_mark_site(out, site);
    encode_native(out, method);
    slot_set_put(&site.references, link_slot + 1, method->result == 'A');
    assembly_mark_site(out, site);
    static const char results[] = "IJFDAV"; // in the order of the return opcodes
    uint32_t opcode = OP_IRETURN + (strchr(results, method->result) - results);
    assemble(out, opcode | field_put(FIELD_LINK_SLOT, link_slot));
    return out;
}

static void encode_direct_call(struct encoder *encoder, int32_t index, struct method *callee) {
    struct assembly *out = encoder->out;
    if (callee->access & ACC_STATIC) {
        if (callee->code) {
            assemble_call(out, OP_INVOKESTATIC, callee);
        } else {
            encode_native(out, callee);
        }
    } else if (field_fits(FIELD_A, callee->argument_slots)) {
        assemble_call(out, OP_INVOKESPECIAL | field_put(FIELD_A, callee->argument_slots), callee);
    } else {
        // The receiver lies deeper than invokespecial can look, so it is checked by a load.
        int receiver = encoder->frames->before[index].depth - callee->argument_slots;
        assemble(out, OP_ALOAD | field_put(FIELD_LOCAL, receiver));
        assemble(out, pool_word_access(OP_GETFIELD, KIND_WORD, OBJECT_CLASS));
        assemble(out, OP_POP);
        assemble_call(out, OP_INVOKESTATIC, callee);
    }
}

static void encode_virtual_call(struct encoder *encoder, int32_t index) {
    const struct bytecode *bytecode = bytecode_at(encoder->method, index);
    struct method *callee = bytecode->method;
    if (callee->access & ACC_PRIVATE) {
        encode_direct_call(encoder, index, callee);
        return;
    }
    assemble(encoder->out, bytecode->opcode | field_put(FIELD_LOCAL, callee->argument_slots) |
                               field_put(FIELD_VIRTUAL_INDEX, virtual_index(callee)));
}

static void encode_branch(struct encoder *encoder, enum opcode opcode, int32_t target) {
    assemble_branch(encoder->out, opcode, FIELD_OPERAND, &encoder->labels[target]);
}

// Turns the key on the stack into the number of its case.
static void encode_case_number(struct assembly *out, const struct bytecode *bytecode) {
    GArray *cases = bytecode->cases;
    if (bytecode->opcode == OP_LOOKUPSWITCH) {
        struct chunk *keys = chunk_of_bytes(&cases->len, 4, 4);
        EACH_ELEMENT(struct switch_case, item, cases) {
            chunk_write_word(keys, keys->bytes->len, item->key);
        }
        assemble(out, pool_word_access(OP_LDC, KIND_WORD, pool_address_of(keys)));
        encode_c_call(out, OP_LOOKUPSWITCH, opcode_c_function(OP_LOOKUPSWITCH), 2, 1);
        return;
    }
    int32_t lowest = g_array_index(cases, struct switch_case, 0).key;
    if (lowest == 0) return;
    assemble(out, pool_word_access(OP_LDC, KIND_WORD, pool_word(lowest)));
    assemble(out, OP_ISUB);
}

static void encode_switch(struct encoder *encoder, const struct bytecode *bytecode) {
    encode_case_number(encoder->out, bytecode);
    assemble(encoder->out, OP_TABLESWITCH | field_put(FIELD_OPERAND, bytecode->cases->len));
    EACH_ELEMENT(struct switch_case, item, bytecode->cases) {
        encode_branch(encoder, OP_GOTO, item->target);
    }
    encode_branch(encoder, OP_GOTO, bytecode->target);
}

// The whole instruction, for a bytecode that is one word and names no code.
static uint32_t simple_word(const struct bytecode *bytecode, const struct frames *frames) {
    enum opcode opcode = bytecode->opcode;
    if (opcode_returns(opcode)) return opcode | field_put(FIELD_LINK_SLOT, frames->link_slot);
    if (opcode_loads_local(opcode) || opcode_stores_local(opcode)) {
        return opcode | field_put(FIELD_LOCAL, bytecode->local);
    }
    switch (opcode) {
    case OP_BIPUSH:
    case OP_SIPUSH: return opcode | field_put(FIELD_OPERAND, bytecode->value);
    case OP_IINC:
        return opcode | field_put(FIELD_LOCAL, bytecode->local) |
               field_put(FIELD_INCREMENT, bytecode->value);
    case OP_LDC:
    case OP_LDC_W: return pool_word_access(opcode, KIND_WORD, pool_constant(&bytecode->constant));
    case OP_LDC2_W: return pool_word_access(opcode, KIND_LONG, pool_constant(&bytecode->constant));
    case OP_GETSTATIC ... OP_PUTFIELD:
        return field_access_word(opcode, bytecode->field, bytecode->is_volatile);
    case OP_NEW: return opcode | field_put(FIELD_OFFSET, pool_allocation(bytecode->class));
    case OP_NEWARRAY:
    case OP_ANEWARRAY:
        return opcode | field_put(FIELD_OFFSET, pool_allocation(bytecode->class)) |
               field_put(FIELD_ELEMENT_SHIFT, element_shift(bytecode->class));
    case OP_CHECKCAST:
    case OP_INSTANCEOF: return opcode | type_test_operands(bytecode->class);
    case OP_INITCHECK:
        return opcode | field_put(FIELD_OFFSET, pool_initialization(bytecode->class));
    default: return opcode;
    }
}

static void encode_bytecode(struct encoder *encoder, int32_t index) {
    const struct bytecode *bytecode = bytecode_at(encoder->method, index);
    enum opcode opcode = bytecode->opcode;
    if (opcode == OP_TABLESWITCH || opcode == OP_LOOKUPSWITCH) {
        encode_switch(encoder, bytecode);
    } else if (bytecode_branches(bytecode)) {
        encode_branch(encoder, opcode, bytecode->target);
    } else if (opcode == OP_INVOKESTATIC || opcode == OP_INVOKESPECIAL) {
        encode_direct_call(encoder, index, bytecode->method);
    } else if (opcode == OP_INVOKEVIRTUAL || opcode == OP_INVOKEINTERFACE) {
        encode_virtual_call(encoder, index);
    } else if (opcode_calls_c(opcode)) {
        struct stack_effect effect;
        bytecode_stack_effect(bytecode, &effect);
        encode_c_call(encoder->out, opcode, opcode_c_function(opcode), strlen(effect.popped),
                      strlen(effect.pushed));
    } else if (opcode != OP_INITCHECK || bytecode->class->initializer) {
        assemble(encoder->out, simple_word(bytecode, encoder->frames));
    }
}

static struct label *landing_for(struct encoder *encoder, int32_t index) {
    GPtrArray *handlers = handlers_covering(encoder->method, index);
    if (!handlers) return NULL;
    EACH(struct landing, landing, encoder->landings) {
        if (landing->handlers == handlers) return &landing->label;
    }
    struct landing *landing = g_new0(struct landing, 1);
    landing->handlers = handlers;
    g_ptr_array_add(encoder->landings, landing);
    return &landing->label;
}

// Goes to the first handler that fits, or else throws the exception on to the caller.
static void encode_landing(struct encoder *encoder, struct landing *landing) {
    struct assembly *out = encoder->out;
    struct assembly_site site = {
        .position = source_position(encoder->method, 0, NULL),
        .references = frame_at_landing(encoder->frames, landing->handlers).references,
    };
    assembly_bind(out, &landing->label);
    assembly_mark_site(out, site);
    assemble(out, OP_RESULT | field_put(FIELD_WORDS, 1));
    EACH(struct handler, handler, landing->handlers) {
        if (!handler->type) {
            encode_branch(encoder, OP_GOTO, handler->target);
            return;
        }
        assemble(out, OP_DUP);
        assemble(out, OP_INSTANCEOF | type_test_operands(handler->type));
        encode_branch(encoder, OP_IFNE, handler->target);
    }
    encode_c_call(out, OP_ATHROW, opcode_c_function(OP_ATHROW), 1, 0);
}

struct assembly *encode_plain(struct method *method) {
    if (!method->code) return encode_native_stub(method);
    const struct frames *frames = method_frames(method);
    struct encoder encoder = {
        .out = assembly_new(method, frames->link_slot, frames->size),
        .method = method,
        .frames = frames,
        .labels = g_new0(struct label, method->code->len),
        .landings = g_ptr_array_new_with_free_func(g_free),
    };
    for (int32_t index = 0; index < (int32_t)method->code->len; index++) {
        if (!frames->before[index].is_reached) continue;
        struct assembly_site site = {
            .landing = landing_for(&encoder, index),
            .position = bytecode_position(method, bytecode_at(method, index), NULL),
            .references = frame_roots(frames, index),
        };
        assembly_bind(encoder.out, &encoder.labels[index]);
        assembly_mark_site(encoder.out, site);
        if (assembly_needs_poll(encoder.out)) assemble(encoder.out, OP_POLL);
        encode_bytecode(&encoder, index);
    }
    EACH(struct landing, landing, encoder.landings) encode_landing(&encoder, landing);
    assembly_finish(encoder.out);
    g_free(encoder.labels);
    g_ptr_array_unref(encoder.landings);
    return encoder.out;
}
