// For techmap: turns a plain connection into one of delays.v's buffers for each bit.
module \$buf (A, Y);
  parameter WIDTH = 1;
  input [WIDTH-1:0] A;
  output [WIDTH-1:0] Y;

  genvar i;
  for (i = 0; i < WIDTH; i = i + 1) `DELAY delay (.A(A[i]), .Y(Y[i]));
endmodule
