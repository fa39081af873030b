// The port between a core and the floating-point unit, which the cores share.
//
// `low` gives the lower words of 64-bit operands. `start` gives the upper words, or the operands of
// one word, and they and the operation stay steady until `finishing`. Each of the three lasts one
// cycle. The result comes in the cycle after `finishing`, and stays until the core's next start.
package float_pkg;
  typedef struct packed {
    logic        low;
    logic        start;
    logic [4:0]  operation;
    logic [31:0] left;
    logic [31:0] right;
  } float_request_t;

  typedef struct packed {
    logic        finishing;
    logic [63:0] result;     // one word is in the lower half
  } float_response_t;
endpackage
