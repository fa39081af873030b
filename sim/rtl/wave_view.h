// The saved GTKWave view that goes with --waves, and the texts that it shows.
#ifndef CORTADO_SIM_WAVE_VIEW_H
#define CORTADO_SIM_WAVE_VIEW_H

#include <stdint.h>

// Writes run.gtkw beside run.fst.
void write_wave_view(const char *waves, unsigned cores, uint64_t first_cycle,
                     const uint8_t *memory);

// sim_view.sv calls this. Each text is a vector of VIEW_LETTERS bytes, with its first letter
// highest.
enum { VIEW_LETTERS = 48 };
void view_texts(uint32_t pc, uint32_t *instruction, uint32_t *method, uint32_t *source);

#endif
