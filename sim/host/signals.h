// The signals that stop a run. They only ask, so that the run can finish its files.
#ifndef CORTADO_SIM_SIGNALS_H
#define CORTADO_SIM_SIGNALS_H

#include <signal.h>

// Each of the signals below sets this.
extern volatile sig_atomic_t is_interrupted;

void catch_ctrl_c(void);

// SIGTERM, SIGHUP and SIGPIPE, unless they are ignored, as under nohup. After one of them nothing
// more is printed, since a reader that has gone or is stuck must not hold the end up.
void postpone_ending_signals(void);

// If one of those has come, it now ends the process.
void obey_ending_signal(void);

#endif
