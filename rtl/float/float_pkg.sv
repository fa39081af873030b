// The port between a core and the floating-point unit, which the cores share.
//
// The operation and its operands stay steady from `start` until `finishing`, which last one cycle
// each. The result comes in the cycle after `finishing`, and stays until the core's next start.
package float_pkg;
  typedef struct packed {
    logic        starts_soon;  // a hint, which may save the core a wait for its turn
    logic        start;
    logic [4:0]  operation;
    logic [63:0] left;         // one word is in the upper half
    logic [63:0] right;
  } float_request_t;

  typedef struct packed {
    logic        finishing;
    logic [63:0] result;     // one word is in the lower half
  } float_response_t;
endpackage
