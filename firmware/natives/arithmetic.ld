/* The bytecodes that are exactly libgcc's IEEE 754 routines, which round to nearest. */
EXTERN(__addsf3) native_fadd = __addsf3;
EXTERN(__subsf3) native_fsub = __subsf3;
EXTERN(__mulsf3) native_fmul = __mulsf3;
EXTERN(__divsf3) native_fdiv = __divsf3;
EXTERN(__adddf3) native_dadd = __adddf3;
EXTERN(__subdf3) native_dsub = __subdf3;
EXTERN(__muldf3) native_dmul = __muldf3;
EXTERN(__divdf3) native_ddiv = __divdf3;
EXTERN(__floatsisf) native_i2f = __floatsisf;
EXTERN(__floatsidf) native_i2d = __floatsidf;
EXTERN(__floatdisf) native_l2f = __floatdisf;
EXTERN(__floatdidf) native_l2d = __floatdidf;
EXTERN(__extendsfdf2) native_f2d = __extendsfdf2;
EXTERN(__truncdfsf2) native_d2f = __truncdfsf2;
