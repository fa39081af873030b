// Moves between slots, for phis and calls.
#include "../layout/pool.h"
#include "writer.h"

// Bytecode leaves the RISC-V registers unused, so one of them breaks a cycle of moves.
enum { SPARE_REGISTER = 7, FROM_SPARE = UINT8_MAX };

struct move move_of(const struct writer *writer, uint32_t to, const struct node *value) {
    if (value->operation == IR_CONSTANT) return (struct move){to, .constant = value};
    return (struct move){to, .from = slot_of(writer, value)};
}

static uint32_t constant_word(const struct node *constant) {
    if (!constant->object && field_fits_signed(FIELD_LITERAL18, constant->value)) {
        return OP_F_CONST | field_put(FIELD_LITERAL18, constant->value);
    }
    return OP_F_GETSTATIC |
           pool_index(constant->object ? pool_address_of(object_place(constant->object))
                                       : pool_word(constant->value));
}

void write_move(struct writer *writer, struct move move) {
    uint32_t to = field_put(FIELD_A, move.to);
    if (move.constant) {
        write_word(writer, constant_word(move.constant) | to);
    } else if (move.from == FROM_SPARE) {
        write_word(writer, OP_F_RESULT | to | field_put(FIELD_F_REGISTER, SPARE_REGISTER));
    } else if (move.from != move.to) {
        write_word(writer, OP_F_ADDI | to | field_put(FIELD_B, move.from));
    }
}

static bool is_read_by_another(const struct move *moves, int count, int index) {
    for (int i = 0; i < count; i++) {
        if (i != index && !moves[i].constant && moves[i].from == moves[index].to) return true;
    }
    return false;
}

static void set_aside(struct writer *writer, struct move *moves, int count, uint8_t slot) {
    write_word(writer, OP_F_ARGUMENT | field_put(FIELD_A, slot) |
                           field_put(FIELD_F_REGISTER, SPARE_REGISTER));
    for (int i = 0; i < count; i++) {
        if (moves[i].from == slot) moves[i].from = FROM_SPARE;
    }
}

void write_moves(struct writer *writer, struct move *moves, int count) {
    while (count > 0) {
        int ready = 0;
        while (ready < count && is_read_by_another(moves, count, ready)) ready++;
        if (ready == count) {
            set_aside(writer, moves, count, moves[0].to);
            ready = 0;
        }
        write_move(writer, moves[ready]);
        moves[ready] = moves[--count];
    }
}
