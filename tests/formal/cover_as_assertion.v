// A cover statement is reached exactly when the assertion of its opposite has a counterexample.
module \$cover (
    input A,
    input EN
);
  wire missed;
  \$_NOT_ opposite (.A(A), .Y(missed));
  \$assert \_TECHMAP_REPLACE_.cover (.A(missed), .EN(EN));
endmodule
