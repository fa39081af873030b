// Calls from C into Java, and exceptions.
#include "stack/calls.h"

#include "gc/collector.h"
#include "shutdown.h"
#include "threads/scheduler.h"

static void push(struct java_stack *stack, uint32_t value) {
    stack_write(stack, stack->top.base + stack->top.live_slots++, value);
}

static _Noreturn void call_with_pushed_arguments(uint32_t code, uint32_t return_address) {
    struct java_stack *stack = own_stack();
    own_roots()->handles = NULL;
    stack->depth = stack->top.live_slots;
    stack_load(stack);
    jump_to_java(0, code, return_address);
}

// No map describes the arguments, so the callee's `enter` must not trap.
static bool reserve_frame(const struct java_stack *stack, uint32_t code) {
    return stack_reserve(stack->top.base + stack->top.live_slots + frame_slots_at(code));
}

_Noreturn void call_java(uint32_t code, uint32_t count, uint32_t first, uint32_t second) {
    struct java_stack *stack = own_stack();
    stack_save();
    if (!reserve_frame(stack, code)) throw_stack_overflow();
    if (count > 0) push(stack, first);
    if (count > 1) push(stack, second);
    call_with_pushed_arguments(code, stack->top.pc + WORD_BYTES);
}

_Noreturn void throw_stack_overflow(void) {
    struct java_stack *stack = own_stack();
    if (stack->limit > stack->capacity) panic("no stack is left for building a StackOverflowError");
    stack->limit += RED_ZONE_SLOTS;
    throw_known(KNOWN_THROW_STACK_OVERFLOW);
}

_Noreturn void call_first_method(uint32_t code, reference argument, void (*on_return)(void)) {
    struct java_stack *stack = own_stack();
    stack->top = (struct frame){0};
    if (!is_null(argument)) push(stack, argument.address);
    call_with_pushed_arguments(code, (uint32_t)on_return);
}

// Pops frames until one has a landing, which it returns. Preemptible (G1).
static uint32_t unwind(struct java_stack *stack) {
    struct frame *frame = &stack->top;
    for (uint32_t pc_without_landing = 0;; safepoint()) {
        uint32_t landing = frame->pc == pc_without_landing ? 0 : site_of(frame)->landing;
        if (landing != 0) return frame->method->code + landing * WORD_BYTES;
        pc_without_landing = frame->pc; // A recursion meets it again at once.
        bool crosses_watermark = stack->watermark == 1 + link_slot_of(frame);
        step_to_caller(stack, frame);
        if (frame->method == NULL) panic("an exception left a thread's first frame");
        if (crosses_watermark) lower_watermark();
    }
}

_Noreturn void native_athrow(reference exception) {
    if (is_null(exception)) throw_null_pointer();
    struct java_stack *stack = own_stack();
    HANDLE(thrown, exception);
    stack_save();
    uint32_t landing = unwind(stack);

    const struct method_info *method = stack->top.method;
    stack->depth = method->link_slot + 1;
    stack->top.live_slots = larger(stack->depth, method->fixed_slots);
    if (stack->limit > stack->capacity &&
        stack->top.base + frame_slots_at(method->code) <= stack->capacity)
        stack->limit = stack->capacity;
    own_roots()->handles = NULL;
    stack_load(stack);
    jump_to_java(thrown.object.address, landing, 0);
}
