// The hardware's send queue is the buffer. A frame goes into it whole, so frames never mix, and
// nothing is left to flush at the exit.
#include "console.h"

#include <string.h>

#include "shutdown.h"
#include "threads/scheduler.h"

#define HEADER_BYTES 2U
#define BYTES_PER_STEP 64U // between two safepoints
#define BYTES_PER_RECEIVE 8U
#define FULL_QUEUE_PAUSE_CYCLES 10000U
#define CHANNELS (CHANNEL_TIME + 1)

// One request at a time is out on a channel.
struct mailbox {
    uint32_t is_taken;
    struct event freed, answered;
    uint8_t count;
    uint8_t bytes[CONSOLE_FRAME_BYTES];
};

static struct spinlock send_lock;
static bool is_seized;

static struct mailbox mailboxes[CHANNELS] LARGE;
static uint32_t readers;

// The frame that is coming in. Only one core listens.
static struct {
    uint32_t position; // counts the header too
    uint8_t channel;
} incoming;

static bool try_send_frame(uint32_t channel, const uint8_t *bytes, uint32_t count) {
    volatile uint32_t *port = device(IO_CONSOLE_SEND);
    if (*port < HEADER_BYTES + count) return false;
    *port = channel;
    *port = count;
    for (uint32_t i = 0; i < count; i++) *port = bytes[i];
    return true;
}

static void send_frame(uint32_t channel, const uint8_t *bytes, uint32_t count) {
    for (;;) {
        spin_lock(&send_lock);
        bool is_sent = !is_seized && try_send_frame(channel, bytes, count);
        spin_unlock(&send_lock);
        if (is_sent) break;
        suspend_until(cycles() + FULL_QUEUE_PAUSE_CYCLES);
    }
    safepoint();
}

static void send_last_frame(uint32_t channel, const uint8_t *bytes, uint32_t count) {
    while (!try_send_frame(channel, bytes, count)) continue;
}

static void send_in_frames(void (*send)(uint32_t, const uint8_t *, uint32_t), uint32_t channel,
                           const uint8_t *bytes, uint32_t count) {
    for (uint32_t sent = 0; sent < count; sent += BYTES_PER_STEP)
        send(channel, bytes + sent, smaller(count - sent, BYTES_PER_STEP));
}

void console_write(uint32_t channel, const void *bytes, uint32_t count) {
    send_in_frames(send_frame, channel, bytes, count);
}

void console_write_last(uint32_t channel, const void *bytes, uint32_t count) {
    spin_lock(&send_lock);
    is_seized = true;
    spin_unlock(&send_lock);
    send_in_frames(send_last_frame, channel, bytes, count);
}

static void take_mailbox(struct mailbox *mailbox) {
    for (;;) {
        uint32_t freed = event_count(&mailbox->freed);
        if (!fetch_and_set((uint32_t)&mailbox->is_taken, true)) return;
        event_wait(&mailbox->freed, freed, NULL);
    }
}

uint32_t console_read(uint32_t channel, void *bytes, uint32_t most) {
    if (!*device(IO_HAS_HOST)) return 0;
    struct mailbox *mailbox = &mailboxes[channel];
    take_mailbox(mailbox);
    fetch_and_add((uint32_t)&readers, 1);
    uint32_t answered = event_count(&mailbox->answered);
    uint8_t wanted = smaller(most, CONSOLE_FRAME_BYTES);
    send_frame(channel, &wanted, channel == CHANNEL_TIME ? 0 : 1);
    event_wait(&mailbox->answered, answered, NULL);
    fetch_and_add((uint32_t)&readers, -1U);

    uint32_t came = mailbox->count;
    uint32_t count = smaller(came, most);
    for (uint32_t copied = 0; copied < count; copied += BYTES_PER_STEP, safepoint())
        memcpy((uint8_t *)bytes + copied, &mailbox->bytes[copied],
               smaller(count - copied, BYTES_PER_STEP));
    write_shared(mailbox->is_taken, false);
    event_announce(&mailbox->freed);
    return came;
}

bool console_is_awaited(void) { return read_shared(readers) != 0; }

static void receive_byte(uint8_t byte) {
    uint32_t position = incoming.position++;
    if (position == 0) {
        incoming.channel = byte < CHANNELS ? byte : 0; // Nobody reads mailbox 0.
        return;
    }
    struct mailbox *mailbox = &mailboxes[incoming.channel];
    if (position == 1)
        mailbox->count = byte;
    else
        mailbox->bytes[position - HEADER_BYTES] = byte;
    if (position + 1 < HEADER_BYTES + mailbox->count) return;

    incoming.position = 0;
    if (incoming.channel == CHANNEL_STOP) exit_with_thread_dump(EXIT_REASON_STOPPED);
    event_announce_to_one(&mailbox->answered);
}

void console_receive(void) {
    for (uint32_t i = 0; i < BYTES_PER_RECEIVE; i++) {
        int32_t byte = (int32_t)*device(IO_CONSOLE_RECEIVE);
        if (byte < 0) return;
        receive_byte(byte);
    }
}
