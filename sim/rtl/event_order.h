// A follower makes its memory events as its instructions retire, but a store takes effect only when
// it leaves the store buffer. This passes the events on in the order of the RTL's ordering point.
#ifndef CORTADO_SIM_EVENT_ORDER_H
#define CORTADO_SIM_EVENT_ORDER_H

// Steps in between the model and its listener, if it has one.
void event_order_start(unsigned core_count);

// The ordering point has accepted a request, for which the follower makes an EVENT_REQUEST.
void event_order_accepted(unsigned core);

#endif
