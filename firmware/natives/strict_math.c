// StrictMath must give the bits that fdlibm gives, and picolibc's functions descend from it. They
// take thousands of cycles, so they can be preempted (G1).
#include <math.h>

#include "natives.h"

#define preemptible(call)                                                                          \
    ({                                                                                             \
        begin_preemptible();                                                                       \
        volatile double result = (call);                                                           \
        end_preemptible();                                                                         \
        result;                                                                                    \
    })

#define UNARY(name)                                                                                \
    double native_StrictMath_##name(double x) { return preemptible(name(x)); }

UNARY(sin)
UNARY(cos)
UNARY(tan)
UNARY(asin)
UNARY(acos)
UNARY(atan)
UNARY(sinh)
UNARY(cosh)
UNARY(tanh)
UNARY(log)
UNARY(log10)
UNARY(log1p)
UNARY(expm1)

double native_StrictMath_atan2(double y, double x) { return preemptible(atan2(y, x)); }
double native_StrictMath_IEEEremainder(double x, double y) { return preemptible(remainder(x, y)); }
