// Yosys takes a block RAM to need no time. These buffers stand for that time, in picoseconds, while
// the logic is mapped to LUTs, so that what comes from a RAM or goes to one gets the short paths.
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
