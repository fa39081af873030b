// A row of the microcode ROM, and the terms in which D completes it from an instruction.
package decode_pkg;
  import isa_pkg::*;
  import control_pkg::*;

  // A place names a register without knowing the instruction or where the stack stands. The upper
  // two bits tell the three sorts apart.
  typedef enum logic [4:0] {
    TOP_4,
    TOP_3,
    TOP_2,
    TOP_1,         // the last slot pushed
    FREE_0,        // the first free one
    FREE_1,
    SLOT_0,        // these two only for results
    SLOT_1,
    A = 5'd8,      // the instruction's own slots; for a plain bytecode, LOCAL and the next
    B,
    C,
    LINK,
    NONE = 5'd16,  // as a source zero, or for operand B the literal; as a result, dropped
    RA,
    A0,
    A1,
    BUFFER_TOP,
    BUFFER_END,
    T0 = 5'd24,
    T1,
    T2,
    T3
  } place_e;

  // What two of those are to an instruction that has no such slot.
  localparam place_e PASSED = LINK;  // a call's receiver or next argument; for enter, the new link
  localparam place_e ARGUMENT = C;  // the next of a0 to a7, or the one that the instruction names

  typedef struct packed {logic [4:0] result, a, b, c;} riscv_registers_t;

  // What D must know of an instruction sooner than the microcode can say.
  typedef struct packed {
    logic is_move;  // a spill or a fill
    logic is_riscv;
    logic is_folded;
    logic is_result;
    logic is_special_call;
    logic enters;
    logic returns;
    logic returns_in_place;  // one word or none, from slot 0, so it need not wait to move it
    logic negates;
    logic names_argument;
  } traits_t;

  // What a micro-op takes from its instruction besides slots; operand_formats.sv has the details.
  typedef enum logic [4:0] {
    CONSTANT,
    HIGH_CONSTANT,
    OPERAND,
    INCREMENT,
    BRANCH,
    FIELD,
    POOL_WORD,
    NEXT_POOL_WORD,
    ELEMENT_SHIFT,
    SEEN_FLAG,
    TYPE_ROW,
    TYPE_TAG,
    VIRTUAL_INDEX,
    METHOD,
    FUNCTION,
    RETURN_ADDRESS,
    ENTER,
    WORDS,
    F_ALU,
    F_LITERAL12,
    F_LITERAL18,
    F_FUNNEL,
    F_IF,
    F_IFWIDE,
    F_IF_LITERAL,
    F_FIELD,
    F_STATIC,
    F_ELEMENT,
    F_RETURN,
    F_FLOAT,
    WHOLE_WORD
  } format_e;

  // What an instruction does to DEPTH.
  typedef enum logic [2:0] {
    GROWS,
    PUSHES_WORDS,
    POPS_WORDS,
    BECOMES_A,
    ENTERS,
    LEAVES
  } depth_e;

  localparam int ROW_BITS = 9;
  localparam int HIGH_CONSTANT_SHIFT = 20;

  typedef logic [ROW_BITS-1:0] row_address_t;

  // A bytecode's first row is at its opcode. After those come these, and then the later steps.
  localparam row_address_t RISCV_ROW = 256, SPILL_ROW = 257, FILL_ROW = 258, FIRST_LATER_ROW = 259;

  typedef struct packed {
    row_address_t next;
    logic         continues;          // to the next row, rather than the next instruction
    logic         continues_if_wide;  // if the value that it moves is two words
    logic         idle_if_wide;       // its action is then left to a later row
    logic         repeats;            // for each argument
    logic         guesses_method;     // it begins a virtual call
    depth_e       depth;
    logic [2:0]   growth;
    place_e       result;
    place_e       a;
    place_e       b;
    place_e       c;
    format_e      format;
    logic [11:0]  constant;
    control_t     control;
  } row_t;
endpackage
