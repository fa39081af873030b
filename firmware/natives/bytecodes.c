// The bytecodes that C carries out, but for long division.
#include <math.h>

#include "natives.h"

// Its time grows with the difference of the exponents.
double native_drem(double dividend, double divisor) {
    begin_preemptible();
    double remainder = fmod(dividend, divisor);
    end_preemptible();
    return remainder;
}

// A remainder is exact, so the detour through double changes nothing.
float native_frem(float dividend, float divisor) { return (float)native_drem(dividend, divisor); }

// The table is the number of keys and then the keys, rising. A missing key gives that number.
int32_t native_lookupswitch(int32_t key, const int32_t *table) {
    const int32_t *keys = table + 1;
    for (int32_t first = 0, end = table[0]; first < end;) {
        int32_t middle = (first + end) >> 1;
        if (keys[middle] == key) return middle;
        if (keys[middle] < key)
            first = middle + 1;
        else
            end = middle;
    }
    return table[0];
}
