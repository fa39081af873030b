// cortado.Processor: cores and cycles.
#include "natives.h"

uint64_t native_Processor_cycles(void) { return cycles(); }
uint32_t native_Processor_clockHz(void) { return CLOCK_HZ; }
uint32_t native_Processor_currentCore(void) { return core_number(); }
void native_Processor_pin(int32_t core) { thread_pin(core); }
void native_Processor_sleep(int64_t cycle) { thread_sleep(cycle); }
