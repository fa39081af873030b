// What the stages of the floating-point unit hand to each other.
package float_stages_pkg;
  localparam int SIGNIFICAND_BITS = 53;
  localparam int PRODUCT_BITS = 2 * SIGNIFICAND_BITS;

  typedef enum logic [1:0] {
    AS_FLOAT,
    AS_DOUBLE,
    AS_INT,
    AS_LONG
  } format_e;

  typedef enum logic [2:0] {
    DO_ADD,
    DO_MULTIPLY,
    DO_DIVIDE,
    DO_ROOT,
    DO_COMPARE,
    DO_CONVERT,
    DO_CONVERT_INTEGER,  // from an int or a long
    DO_NOTHING
  } action_e;

  typedef struct packed {
    action_e action;
    format_e source;
    format_e target;
  } job_t;

  // A float's significand is a double's with 29 more zeros, so that one data path serves both.
  typedef logic [SIGNIFICAND_BITS-1:0] significand_t;
  typedef logic signed [12:0] exponent_t;

  typedef struct packed {
    logic        negative;
    logic [10:0] exponent;     // biased; a subnormal has 1, and no leading one
    logic        is_zero;
    logic        is_infinite;
    logic        is_nan;
  } operand_t;

  typedef enum logic [2:0] {
    IS_NUMBER,
    IS_ZERO,
    IS_INFINITE,   // or, for an integer, the end of its range
    IS_GIVEN_NAN,  // an operand's, whose payload comes through the adder
    IS_NEW_NAN
  } kind_e;

  // All of a result but its digits.
  typedef struct packed {
    format_e   format;
    kind_e     kind;
    logic      negative;
    exponent_t exponent;  // of the top bit of the digits, with no bias
  } outline_t;

  typedef enum logic [1:0] {
    FROM_ADDER,
    FROM_MULTIPLIER,
    FROM_DIVIDER
  } origin_e;

  // Exact, or with a last bit that stands for all that was lost. They may start with zeros.
  typedef logic [PRODUCT_BITS-1:0] digits_t;

  // The digits, with room below them to widen a long's last bit into a double's 53, and to round.
  localparam int WIDE_BITS = 64 + SIGNIFICAND_BITS + 1;
  typedef logic [WIDE_BITS-1:0] wide_t;

  function automatic logic is_integer(format_e format);
    return format inside {AS_INT, AS_LONG};
  endfunction

  function automatic exponent_t bias_of(format_e format);
    return format == AS_DOUBLE ? 1023 : 127;
  endfunction

  // The last bit is sticky: it is set if any one was shifted out.
  function automatic wide_t shift_right_sticky(wide_t value, logic [6:0] distance);
    wide_t shifted = value;
    for (int i = 6; i >= 0; i--) begin
      if (distance[i]) shifted = shifted >> 2 ** i | wide_t'(shifted << WIDE_BITS - 2 ** i != 0);
    end
    return shifted;
  endfunction
endpackage
