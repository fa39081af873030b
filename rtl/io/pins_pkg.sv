// What passes between the processor and a board's pins.
package pins_pkg;
  // The SDRAM has one more register on each pin, in its pad. CKE is high and CS low.
  typedef struct packed {
    logic [2:0]  command;  // the levels of RAS, CAS and WE
    logic [1:0]  bank;
    logic [12:0] address;
    logic        mask;     // both DQM pins
    logic        drive;
    logic [15:0] data;
  } sdram_out_t;

  // A bit for each LED, button and GPIO pin, from FIRST_LED, FIRST_BUTTON and FIRST_GPIO on.
  typedef logic [31:0] pin_set_t;

  typedef struct packed {
    logic select;
    logic clock;
    logic data;
  } flash_out_t;

  typedef struct packed {
    pin_set_t   driven;
    pin_set_t   levels;  // of those that are driven
    flash_out_t flash;
  } pins_out_t;

  typedef struct packed {
    pin_set_t levels;  // asynchronous
    logic     flash_data;
    logic     has_host;  // the latest reset was the host's
  } pins_in_t;
endpackage
