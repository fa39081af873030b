#include "pins.h"

uint32_t pins_exchange(uint64_t cycle, struct pin_outputs outputs) {
    (void)cycle;
    return outputs.driven & outputs.levels;
}
