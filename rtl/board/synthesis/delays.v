// Yosys takes a block RAM, or a wire across the chip, to need no time. These buffers stand for that
// time, in picoseconds, while the logic is mapped to LUTs, so such signals get the short paths.
(* abc9_box, lib_whitebox *)
module arrives_late (input A, output Y);
  specify (A => Y) = 4500; endspecify
  assign Y = A;
endmodule

(* abc9_box, lib_whitebox *)
module needed_early (input A, output Y);
  specify (A => Y) = 1300; endspecify
  assign Y = A;
endmodule

(* abc9_box, lib_whitebox *)
module comes_from_afar (input A, output Y);
  specify (A => Y) = 2000; endspecify
  assign Y = A;
endmodule
