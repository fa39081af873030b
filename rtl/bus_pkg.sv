// The bus between a core and the memory system.
//
// A core holds a request steady until a cycle in which `ready` is high. Requests take effect in the
// order in which they are accepted, so acceptance is the ordering point. WRITE and ZERO_LINE have
// no reply. After any other request the core sends nothing until the reply has come, which it must
// take.
package bus_pkg;
  localparam int ADDRESS_BITS = $clog2(isa_pkg::MEMORY_BYTES);

  typedef enum logic [4:0] {
    BUS_READ,  // replies with the aligned 64 bits
    BUS_READ_LINE,  // two replies in consecutive cycles: the addressed half, then the other
    BUS_WRITE,
    BUS_ZERO_LINE,
    BUS_LOAD_RESERVED,  // as BUS_READ
    BUS_STORE_CONDITIONAL,  // replies with 0 in each word if it stored, else with 1
    BUS_LOCK,  // the thread is in each word of the data; the reply has LOCK_* in each word
    BUS_UNLOCK,
    // These act on the word that the address names, and reply with the old 64 bits.
    BUS_SWAP,
    BUS_ADD,
    BUS_AND,
    BUS_OR,
    BUS_XOR,
    BUS_MIN,
    BUS_MAX,
    BUS_MINU,
    BUS_MAXU
  } bus_op_e;

  // Bits of the reply to BUS_LOCK and BUS_UNLOCK.
  localparam int LOCK_DONE_BIT = 0;
  localparam int LOCK_SAME_OWNER_BIT = 1;

  typedef struct packed {
    logic                    valid;
    bus_op_e                 op;
    logic                    io;       // a device register: only BUS_READ and BUS_WRITE
    logic [ADDRESS_BITS-1:2] address;
    logic [7:0]              lanes;    // the bytes that a write or a conditional store sets
    logic [63:0]             data;     // a word is repeated in both halves
  } bus_request_t;

  // A line that another core wrote to in the last cycle. Only a snooping cache is told.
  typedef struct packed {
    logic valid;
    logic [ADDRESS_BITS-1:$clog2(isa_pkg::GRANULE_BYTES)] granule;
  } snoop_t;

  typedef struct packed {
    snoop_t      snoop;
    logic        ready;
    logic        valid;
    logic [63:0] data;   // a device's word is repeated in both halves
  } bus_response_t;

  typedef struct packed {
    logic pins;
    logic console;
    logic alarm;
    logic signal;
  } interrupts_t;
endpackage
