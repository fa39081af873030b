// The closed world that the linker's front stages build and its back stages compile.
//
// The linker is a short-lived process: nothing here is freed, and every name is interned with
// g_intern_string(), so names compare by pointer. Class names are in the JVM's internal form.
#ifndef CORTADO_PROGRAM_H
#define CORTADO_PROGRAM_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "image.h"

enum access_flag {
    ACC_PUBLIC = 0x0001,
    ACC_PRIVATE = 0x0002,
    ACC_PROTECTED = 0x0004,
    ACC_STATIC = 0x0008,
    ACC_FINAL = 0x0010,
    ACC_SYNCHRONIZED = 0x0020,
    ACC_VOLATILE = 0x0040,
    ACC_NATIVE = 0x0100,
    ACC_INTERFACE = 0x0200,
    ACC_ABSTRACT = 0x0400,
    ACC_SYNTHETIC = 0x1000,
    ACC_ENUM = 0x4000,
};

enum constant_kind {
    CONSTANT_NONE,
    CONSTANT_WORD, // an int or a float, as its bits
    CONSTANT_DOUBLE_WORD,
    CONSTANT_STRING,
    CONSTANT_CLASS,
    CONSTANT_STATIC_ADDRESS, // an int: where a static field lies
};

struct constant {
    enum constant_kind kind;
    int64_t bits;
    const char *text; // interned modified UTF-8
    struct class *class;
    struct field *field;
};

struct field {
    struct class *owner;
    const char *name, *descriptor;
    uint16_t access;
    uint32_t offset;         // of an instance field; naturally aligned
    struct constant initial; // a static's ConstantValue
    bool is_exposed;         // its place is given to Unsafe, which may write to it
};

// What a NullPointerException from an instruction says. Many share each of the two parts.
struct null_message {
    const char *action, *cause; // the cause may be NULL
};

// One instruction. Once desugared, no code holds an opcode whose unit is LINKER, and the only
// opcode that is not the JVM's is OP_INITCHECK, which stands wherever a class must be initialised.
struct bytecode {
    enum opcode opcode;
    uint16_t line;
    uint16_t offset;          // in the class file's code
    int32_t local;            // of a load, a store or iinc; filled in for iload_1 and its like too
    int32_t value;            // of bipush, sipush and iinc
    int32_t target;           // index of a branch's destination, or of a switch's default
    GArray *cases;            // struct switch_case, by rising key; a tableswitch has them all
    struct constant constant; // of an ldc
    struct field *field;
    bool is_volatile; // this access, whatever the field's own flag
    // The method as resolved; for invokespecial and invokestatic, the very one that runs.
    struct method *method;
    struct class *class; // of new, a type test or initcheck; for (a)newarray the array's own class
    const struct null_message *null_message; // or NULL
};

struct switch_case {
    int32_t key, target;
};

struct handler {
    int32_t start, end, target; // indices; `end` is the first that is not covered
    struct class *type;         // NULL catches everything
};

// Native methods that the back stages turn into instructions.
enum intrinsic {
    INTRINSIC_NONE,
    INTRINSIC_SAME_BITS, // "@same_bits": static; returns its argument's slots under another type
    INTRINSIC_ACQUIRE,   // "@acquire": static ()V; a load fence or a full fence
    INTRINSIC_RELEASE,   // "@release": static ()V; binds only the optimiser
    INTRINSIC_GET_CLASS, // "@get_class": Object.getClass()
};

struct method {
    struct class *owner;
    const char *name, *descriptor;
    uint16_t access;
    bool is_hidden; // left out of stack traces
    bool is_reachable;
    uint16_t argument_slots; // the receiver included
    char result;             // 'V', 'I', 'J', 'F', 'D' or 'A'

    // A reachable method has code, or else is native and has a C function or is an intrinsic.
    // Every instruction can be reached, and a synchronized method's code does its own locking.
    // The back stages work out the operand stack's depth. With the locals it must fit a frame, so
    // the front stages move the locals from MAX_LOCALS up into an object.
    GArray *code;     // struct bytecode
    GArray *handlers; // struct handler, in order of precedence
    uint16_t max_locals;
    const char *c_function;
    enum intrinsic intrinsic;

    // If invokevirtual or invokeinterface names this method: each method that it can select.
    GPtrArray *implementations;

    struct method_source *source; // the front stages' own
};

enum { MAX_LOCALS = 160 };

struct class {
    const char *name; // "java/lang/String", "[I", "[Ljava/lang/String;"; "int" for a primitive
    enum class_kind kind;
    uint16_t access;
    uint16_t modifiers;    // as Class.getModifiers() gives them
    uint8_t flags;         // enum class_flag
    struct class *super;   // Object for an array; NULL for an interface
    GPtrArray *interfaces; // Cloneable and Serializable for an array
    struct class *component, *array_class, *enclosing;
    char primitive; // a primitive's descriptor letter
    const char *simple_name, *source_file;
    GPtrArray *fields, *methods; // those that it declares
    uint32_t fields_end;         // the offset after the last instance field, inherited ones too

    bool is_users; // and not of the JDK or a library
    bool is_instantiated;
    // Initialises the supertypes and then runs <clinit>. NULL unless an initcheck names the class.
    struct method *initializer;
    struct method *enum_values; // if reachable

    struct class_source *source; // the front stages' own
};

// An entry of isa/known.def; exactly one member is set.
struct known {
    struct class *class;
    struct method *method;
    struct field *field;
};

struct program {
    // All that reachable code or another entry refers to, each after its supertypes and component.
    GPtrArray *classes;
    GPtrArray *methods; // the reachable ones, in an order that is the same from run to run
    struct known known[KNOWN_COUNT];
};

bool class_is_subtype(const struct class *class, const struct class *of);

// What a virtual call of `method` runs for a receiver of exactly this instantiated class.
struct method *class_select_method(struct class *receiver, struct method *method);

// Writes a letter for each slot that the instruction pops and pushes, deepest first: 'A' for a
// reference, 'I' for any other slot, and isa/opcodes.def's lower-case letters for dup and its like.
struct stack_effect {
    char popped[MAX_FRAME_SLOTS + 1], pushed[8];
};
void bytecode_stack_effect(const struct bytecode *bytecode, struct stack_effect *effect);

bool bytecode_branches(const struct bytecode *bytecode);      // `target` is in use
bool bytecode_falls_through(const struct bytecode *bytecode); // the next one can follow it
const char *opcode_name(enum opcode opcode);                  // in lower case

#endif
