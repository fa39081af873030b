/* The bytecodes that are exactly libgcc's IEEE 754 routines, which round to nearest. */
EXTERN(__addsf3) native_fadd = __addsf3;
EXTERN(__subsf3) native_fsub = __subsf3;
EXTERN(__divsf3) native_fdiv = __divsf3;
EXTERN(__adddf3) native_dadd = __adddf3;
EXTERN(__subdf3) native_dsub = __subdf3;
EXTERN(__floatsisf) native_i2f = __floatsisf;
EXTERN(__floatsidf) native_i2d = __floatsidf;
EXTERN(__floatdisf) native_l2f = __floatdisf;
EXTERN(__floatdidf) native_l2d = __floatdidf;
EXTERN(__extendsfdf2) native_f2d = __extendsfdf2;
EXTERN(__truncdfsf2) native_d2f = __truncdfsf2;

/* Where Cortado's own are quicker, the bytecodes and libm both use those. */
EXTERN(double_multiply) native_dmul = double_multiply; __muldf3 = double_multiply;
EXTERN(double_divide) native_ddiv = double_divide; __divdf3 = double_divide;
EXTERN(double_square_root) native_StrictMath_sqrt = double_square_root; sqrt = double_square_root;
