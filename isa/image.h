// What the linker tells the firmware: the header at POOL_BASE, and the tables that it leads to.
//
//   0           POOL_BASE           BYTECODE_BASE                                 free_start
//   | firmware  | header, statics,  | methods | classes, method tables, strings | free memory
//   |           | constants         |         | and class objects               |
//
// Hosts and cores share these structures, so an address is always a uint32_t, and 0 means none.
#ifndef CORTADO_IMAGE_H
#define CORTADO_IMAGE_H

#include <stdint.h>

#include "isa.h"

#define IMAGE_MAGIC 0x54524f43U // "CORT"

enum collector_mode { COLLECTOR_REALTIME, COLLECTOR_STOP_THE_WORLD, COLLECTOR_NONE };

enum known_item {
#define KNOWN_CLASS(name, class) KNOWN_##name,
#define KNOWN_METHOD(name, class, method, descriptor) KNOWN_##name,
#define KNOWN_FIELD(name, class, field) KNOWN_##name,
#include "known.def"
#undef KNOWN_CLASS
#undef KNOWN_METHOD
#undef KNOWN_FIELD
    KNOWN_COUNT
};

struct image_array {
    uint32_t address, count;
};

// One entry of `method_index` covers this many bytes of code.
#define METHOD_INDEX_BYTES 256

struct image_header {
    uint32_t magic;
    uint32_t fingerprint; // ISA_FINGERPRINT of the linker; a simulator with another refuses it
    uint32_t free_start;  // granule-aligned; memory from here up holds junk
    uint32_t heap_bytes;  // 0 asks for all that can be spared
    uint32_t collector;   // enum collector_mode
    uint32_t defragment;
    uint32_t verify;          // asks for heap checks; the simulator sets it as it loads the image
    struct image_array roots; // a struct image_array for each run of reference slots in the image
    struct image_array literals; // addresses of the strings, by rising String.hashCode() (signed)
    struct image_array methods;  // struct method_info, by rising address
    struct image_array method_index;   // uint16_t: the method at each stretch from BYTECODE_BASE
    struct image_array type_tests;     // struct type_test: every type that has a tag
    struct image_array null_sites;     // struct null_site, by rising address
    struct image_array constant_locks; // addresses of objects that code locks and no frame keeps
    uint32_t type_rows;                // bytes of type tags below each instantiable class
    uint32_t object_array_bytes;       // size of Object[]'s class_info with its virtual methods
    uint32_t known[KNOWN_COUNT];
};

enum class_kind { CLASS_INSTANCE, CLASS_REFERENCE_ARRAY, CLASS_PRIMITIVE_ARRAY, CLASS_PRIMITIVE };

enum reference_strength { STRENGTH_STRONG, STRENGTH_SOFT, STRENGTH_WEAK, STRENGTH_PHANTOM };

enum class_flag {
    CLASS_IS_CLONEABLE = 1,
    CLASS_IS_ANONYMOUS = 2,
    CLASS_IS_LOCAL = 4,
    CLASS_IS_HIDDEN = 8,           // made by the linker, as a lambda's class is
    CLASS_IS_SELF_COMPARABLE = 16, // declared as `class C implements Comparable<C>`
};

// Below an instantiable class lie its type tags, and after it the addresses of its virtual methods.
// Type T has a row and a tag, and a class is a T exactly when byte [class - 1 - row] is that tag.
struct class_info {
    int16_t store_offset; // reference arrays: the element type's -1 - row...
    uint8_t store_tag;    // ...and its tag. No class has tag 0xff, which leaves the check to C.
    uint8_t element_shift;
    uint32_t instance_bytes; // a multiple of the granule
    uint32_t references;     // uint16_t offsets of all reference fields, Reference.referent too
    uint16_t reference_count;
    uint8_t kind;       // enum class_kind
    uint8_t strength;   // enum reference_strength: which subclass of Reference this is
    uint16_t modifiers; // as Class.getModifiers() gives them
    uint8_t flags;      // enum class_flag
    uint8_t interface_count;
    uint32_t interfaces; // addresses of the direct superinterfaces
    uint32_t super;      // Object for an array; none for an interface
    uint32_t component;
    uint32_t array_class; // the firmware fills this in when it makes one
    uint32_t object;      // the java.lang.Class
    uint32_t name;        // C string in modified UTF-8, as Class.getName() gives it
    uint32_t simple_name; // none for an array
    uint32_t enclosing;   // the class that a nested class is declared in
    uint32_t source_file;
    uint32_t initialization; // struct class_initialization; none if there is nothing to run
    uint32_t enum_values;    // code of an enum's values(), which needs the class initialised
};

// What initcheck tests. It lies in the pool, granule-aligned.
struct class_initialization {
    uint8_t seen[MAX_CORES]; // set by each core once it has acquired after the initialisation
    uint32_t class_info;
    uint32_t state;       // the firmware's own; 0 at first
    uint32_t initializer; // code that initialises the supertypes and then runs <clinit>
};

struct type_test {
    uint32_t class_info;
    uint16_t row, tag;
};

struct method_info {
    uint32_t code;
    uint32_t sites;     // struct site, by rising offset
    uint32_t positions; // struct position
    uint32_t maps;      // uint32_t: bit n of a map says that slot n holds a reference
    uint16_t site_count;
    uint8_t link_slot;
    // Folded code keeps no operand stack. What is live lies below the larger of this and DEPTH.
    uint8_t fixed_slots;
};

// The state just before an instruction that can trap, call or be interrupted. An entry stands for
// the instructions up to the next entry. In a calling frame, the slots from the callee's frame
// upwards are the callee's, whatever the map says.
struct site {
    uint16_t offset;   // words from the method's start
    uint16_t landing;  // where an exception from here goes, in the same unit; 0 to unwind further
    uint16_t position; // index
    uint16_t map;      // index of the map's first word; it has a bit for each slot of the frame
};

#define NO_CALLER 0xffff

// A line of a stack trace.
struct position {
    uint32_t method; // struct method_name
    uint16_t line;   // 0 if unknown
    uint16_t caller; // the position that this one is inlined into, or NO_CALLER
};

enum method_flag { METHOD_IS_HIDDEN = 1 }; // left out of stack traces

struct method_name {
    uint32_t class_info;
    uint32_t name;
    uint32_t flags; // enum method_flag
};

// What a NullPointerException says if one of these instructions throws it.
struct null_site {
    uint32_t method_code;
    uint16_t start, end;    // words from there
    uint32_t action, cause; // C strings, to be joined; there may be no cause
};

// The payload of CHANNEL_STATISTICS.
struct collector_statistics {
    uint32_t collections, moved_objects, allocation_stalls, max_pause_cycles;
};

#endif
