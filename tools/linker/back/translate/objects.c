// Translates what works on objects: fields, arrays, allocation, type tests and locks.
#include "../encode/operands.h"
#include "../hierarchy.h"
#include "scope.h"

static uint8_t null_effect(const struct node *object) {
    return object && !object->is_never_null ? EFFECT_THROWS : 0;
}

// The access's halves could be torn apart if it were folded.
static void translate_volatile_long(struct scope *scope, const struct bytecode *bytecode,
                                    bool stores) {
    int receivers = bytecode->field->access & ACC_STATIC ? 0 : 1;
    struct node access = {
        IR_PLAIN,
        .value = (int32_t)field_access_word(bytecode->opcode, bytecode->field, true),
        .effects = EFFECT_ACQUIRES | EFFECT_OTHER | (receivers ? EFFECT_THROWS : 0),
    };
    emit_on_stack(scope, access, receivers + (stores ? 2 : 0), stores ? 0 : 2);
}

static struct node field_access(const struct bytecode *bytecode, int word) {
    struct field *field = bytecode->field;
    uint8_t kind = field_kind(field);
    return (struct node){
        .field = field,
        .function = kind == KIND_LONG ? KIND_WORD : kind,
        .value = (int32_t)(field->access & ACC_STATIC ? 0 : field->offset) + 4 * word,
        .is_volatile = bytecode->is_volatile,
    };
}

static void translate_field_load(struct scope *scope, const struct bytecode *bytecode, int words) {
    struct node *object = bytecode->opcode == OP_GETFIELD ? pop(scope) : NULL;
    for (int word = 0; word < words; word++) {
        struct node load = field_access(bytecode, word);
        load.operation = IR_LOAD;
        load.inputs = &object;
        load.input_count = object ? 1 : 0;
        load.effects = null_effect(object) | (load.is_volatile ? EFFECT_ACQUIRES : 0);
        load.has_result = true;
        load.is_reference = load.function == KIND_REFERENCE;
        load.type = class_of_descriptor(bytecode->field->descriptor);
        push(scope, emit(scope, load));
    }
}

static void translate_field_store(struct scope *scope, const struct bytecode *bytecode, int words) {
    scope->depth -= words;
    struct node **values = scope->slots + scope->depth;
    struct node *object = bytecode->opcode == OP_PUTFIELD ? pop(scope) : NULL;
    for (int word = 0; word < words; word++) {
        struct node *inputs[] = {object, values[word]};
        struct node store = field_access(bytecode, word);
        store.operation = IR_STORE;
        store.inputs = object ? inputs : inputs + 1;
        store.input_count = object ? 2 : 1;
        store.effects = null_effect(object) | EFFECT_OTHER;
        emit(scope, store);
    }
}

static void translate_field(struct scope *scope, const struct bytecode *bytecode) {
    bool stores = stores_field(bytecode);
    int words = field_kind(bytecode->field) == KIND_LONG ? 2 : 1;
    if (words == 2 && bytecode->is_volatile) {
        translate_volatile_long(scope, bytecode, stores);
    } else if (stores) {
        translate_field_store(scope, bytecode, words);
    } else {
        translate_field_load(scope, bytecode, words);
    }
}

// In the order of the array opcodes.
static const uint8_t element_kinds[] = {KIND_WORD,      KIND_LONG, KIND_WORD, KIND_LONG,
                                        KIND_REFERENCE, KIND_BYTE, KIND_CHAR, KIND_SHORT};

static void translate_element_load(struct scope *scope, uint8_t kind) {
    struct node *index = pop(scope), *array = pop(scope);
    struct node load = {
        IR_LOAD_ELEMENT,
        INPUTS(array, index),
        .function = kind,
        .effects = EFFECT_THROWS,
        .has_result = true,
        .is_reference = kind == KIND_REFERENCE,
        .type = kind == KIND_REFERENCE && array->type ? array->type->component : NULL,
    };
    push(scope, emit(scope, load));
    load.function = KIND_LONG_HIGH;
    if (kind == KIND_LONG) push(scope, emit(scope, load));
}

static void translate_element_store(struct scope *scope, uint8_t kind) {
    struct node *high = kind == KIND_LONG ? pop(scope) : NULL;
    struct node *value = pop(scope), *index = pop(scope), *array = pop(scope);
    if (kind == KIND_REFERENCE) {
        emit(scope, (struct node){IR_STORE_CHECK, .effects = EFFECT_THROWS, .has_result = true,
                                  INPUTS(array, index, value)});
    }
    struct node store = {IR_STORE_ELEMENT, .function = kind,
                         .effects = EFFECT_THROWS | EFFECT_OTHER, INPUTS(array, index, value)};
    emit(scope, store);
    store.function = KIND_LONG_HIGH;
    store.inputs[2] = high;
    if (high) emit(scope, store);
}

static void translate_allocation(struct scope *scope, struct class *class) {
    bool is_array = class_is_array(class);
    struct node allocation = {
        is_array ? IR_NEW_ARRAY : IR_NEW,
        .effects = EFFECT_THROWS | EFFECT_OTHER,
        .class = class,
        .is_reference = true,
        .type = class,
        .is_exact_type = true,
        .is_never_null = true,
    };
    emit_on_stack(scope, allocation, is_array ? 1 : 0, 1);
}

bool translate_object_access(struct scope *scope, const struct bytecode *bytecode) {
    enum opcode opcode = bytecode->opcode;
    struct node node = {.class = bytecode->class, .effects = EFFECT_THROWS};
    switch (opcode) {
    case OP_GETSTATIC ... OP_PUTFIELD: translate_field(scope, bytecode); break;
    case OP_IALOAD ... OP_SALOAD:
        translate_element_load(scope, element_kinds[opcode - OP_IALOAD]);
        break;
    case OP_IASTORE ... OP_SASTORE:
        translate_element_store(scope, element_kinds[opcode - OP_IASTORE]);
        break;
    case OP_NEW ... OP_ANEWARRAY: translate_allocation(scope, bytecode->class); break;
    case OP_ARRAYLENGTH:
        node.operation = IR_LOAD;
        node.function = KIND_WORD;
        node.value = ARRAY_LENGTH;
        emit_on_stack(scope, node, 1, 1);
        break;
    case OP_CHECKCAST:
        node.operation = IR_CAST_CHECK;
        emit_on_stack(scope, node, 1, 0);
        scope->depth++;
        break;
    case OP_INSTANCEOF:
        emit_on_stack(scope, (struct node){IR_INSTANCE_OF, .class = bytecode->class}, 1, 1);
        break;
    case OP_INITCHECK:
    case OP_MONITORENTER:
        node.operation = opcode == OP_INITCHECK ? IR_INIT_CHECK : IR_LOCK;
        node.effects |= EFFECT_ACQUIRES;
        emit_on_stack(scope, node, opcode == OP_MONITORENTER, 0);
        break;
    case OP_MONITOREXIT:
        emit_on_stack(scope, (struct node){IR_UNLOCK, .effects = EFFECT_THROWS | EFFECT_OTHER}, 1,
                      0);
        break;
    default: return false;
    }
    return true;
}
