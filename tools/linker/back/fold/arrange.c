// Puts the blocks in a row, with as few gotos between them as can be.
#include "instructions.h"

// A goto is replaced by a copy of where it leads, if that has at most this many instructions. That
// is what moves a loop's test to its bottom.
enum { MOST_COPIED_IN_LOOP = 8, MOST_COPIED_ELSEWHERE = 1 };

struct piece {
    struct code code;
    const struct block *block;
    struct piece *alias; // a piece that does just the same
    bool is_needed, has_far_branch;
    struct label label;
    uint32_t branch_offset;
    const struct piece *branch_target;
};

struct arranger {
    struct graph *graph;
    struct piece *pieces; // by the block's order
    GPtrArray *row;
    struct assembly *out;
};

static struct piece *piece_of(const struct arranger *arranger, const struct block *block) {
    struct piece *piece = &arranger->pieces[block->order];
    while (piece->alias) piece = piece->alias;
    return piece;
}

static enum operation end_of(const struct piece *piece) {
    enum operation operation = piece->code.ending->end->operation;
    return operation == IR_TRY ? IR_GOTO : operation;
}

static struct piece *next_of(const struct arranger *arranger, const struct piece *piece, int way) {
    return piece_of(arranger, successor(piece->code.ending, way));
}

static struct instruction *instruction_at(const struct piece *piece, guint index) {
    return &g_array_index(piece->code.body, struct instruction, index);
}

static void skip_empty_pieces(struct arranger *arranger) {
    for (guint i = 1; i < arranger->graph->blocks->len; i++) {
        struct piece *piece = &arranger->pieces[i];
        if (piece->code.body->len > 0 || end_of(piece) != IR_GOTO) continue;
        if (next_of(arranger, piece, 0) != piece) piece->alias = next_of(arranger, piece, 0);
    }
}

// Most landings only take the exception and go to the same dispatch.
static void share_landings(struct arranger *arranger) {
    struct map landings = {NULL}; // by the piece that they go to
    for (guint i = 1; i < arranger->graph->blocks->len; i++) {
        struct piece *piece = &arranger->pieces[i];
        if (piece->code.body->len != 1 || end_of(piece) != IR_GOTO) continue;
        uint32_t word = instruction_at(piece, 0)->word;
        if (field_get(word, FIELD_OPCODE) != OP_F_RESULT) continue;
        struct piece *twin = map_get(&landings, next_of(arranger, piece, 0));
        if (twin && instruction_at(twin, 0)->word == word) {
            piece->alias = twin;
        } else {
            map_put(&landings, next_of(arranger, piece, 0), piece);
        }
    }
    map_clear(&landings);
}

static void line_up(struct arranger *arranger, bool only_needed) {
    arranger->row = graph_new_list(arranger->graph);
    for (int is_cold = false; is_cold <= true; is_cold++) {
        EACH(struct block, block, arranger->graph->blocks) {
            struct piece *piece = &arranger->pieces[block->order];
            if (block->is_cold != is_cold || piece->alias) continue;
            if (piece->is_needed || !only_needed) g_ptr_array_add(arranger->row, piece);
        }
    }
}

static struct piece *row_at(const struct arranger *arranger, guint index) {
    return index < arranger->row->len ? arranger->row->pdata[index] : NULL;
}

static void copy_short_targets(struct arranger *arranger) {
    for (guint i = arranger->row->len; i > 0; i--) {
        struct piece *piece = row_at(arranger, i - 1);
        if (end_of(piece) != IR_GOTO || piece->block->is_cold) continue;
        const struct piece *target = next_of(arranger, piece, 0);
        guint most = piece->block->loop ? MOST_COPIED_IN_LOOP : MOST_COPIED_ELSEWHERE;
        if (target == piece || target == row_at(arranger, i) || end_of(target) == IR_GOTO) continue;
        if (end_of(target) == IR_BRANCH && !piece->block->loop) continue;
        if (end_of(target) == IR_SWITCH || target->code.body->len > most) continue;
        GArray *body = piece->code.body;
        g_array_append_vals(body, target->code.body->data, target->code.body->len);
        piece->code = (struct code){body, target->code.choice, target->code.opposite,
                                    piece->code.entry_references, target->code.ending};
    }
}

static void find_needed(struct arranger *arranger) {
    GPtrArray *pending = graph_new_list(arranger->graph);
    g_ptr_array_add(pending, arranger->pieces);
    EACH(struct piece, piece, pending) {
        if (piece->is_needed) continue;
        piece->is_needed = true;
        EACH(struct block, next, piece->code.ending->successors) {
            g_ptr_array_add(pending, piece_of(arranger, next));
        }
        EACH_ELEMENT(struct instruction, instruction, piece->code.body) {
            if (instruction->landing)
                g_ptr_array_add(pending, piece_of(arranger, instruction->landing));
        }
    }
}

static void mark_site(const struct arranger *arranger, const struct instruction *instruction) {
    const struct source_position *position = instruction->position;
    struct assembly_site site = {
        .landing = instruction->landing ? &piece_of(arranger, instruction->landing)->label : NULL,
        .position = position ? position : source_position(arranger->graph->method, 0, NULL),
        .references = {{(uint32_t)instruction->references, instruction->references >> 32}},
    };
    assembly_mark_site(arranger->out, site);
}

static void poll_if_due(const struct arranger *arranger, const struct instruction *instruction) {
    if (instruction->is_glued || !assembly_needs_poll(arranger->out)) return;
    mark_site(arranger, instruction);
    assemble(arranger->out, OP_POLL);
}

static bool lies_behind(const struct piece *target) { return target->label.offset != 0; }

static void write_goto(const struct arranger *arranger, const struct piece *piece,
                       struct piece *target) {
    const struct source_position *position = piece->code.choice.position;
    struct instruction safepoint = {.references = target->code.entry_references,
                                    .position = position ? position : target->block->position};
    if (lies_behind(target)) mark_site(arranger, &safepoint);
    assemble_branch(arranger->out, OP_GOTO, FIELD_OPERAND, &target->label);
}

static void leave_for(const struct arranger *arranger, const struct piece *piece,
                      struct piece *target) {
    write_goto(arranger, piece, target);
    assembly_end_path(arranger->out);
}

// The way that the branch instruction itself takes. The other follows it, or costs a goto.
static int branching_way(const struct arranger *arranger, const struct piece *piece,
                         const struct piece *following) {
    const struct piece *first = next_of(arranger, piece, 0), *second = next_of(arranger, piece, 1);
    if (first == following || second == following) return first == following;
    if (first->block->is_cold != second->block->is_cold) return first->block->is_cold;
    return loop_depth(second->block) > loop_depth(first->block);
}

static void write_branch(const struct arranger *arranger, struct piece *piece,
                         const struct piece *following) {
    const struct code *code = &piece->code;
    int way = branching_way(arranger, piece, following);
    struct piece *target = next_of(arranger, piece, way), *other = next_of(arranger, piece, !way);
    const uint32_t words[] = {code->choice.word, code->opposite};
    // A backward branch is a safepoint, which a borrow would not survive.
    if (piece->has_far_branch || (code->choice.is_glued && lies_behind(target))) {
        assemble(arranger->out, words[!way] | field_put(FIELD_DISTANCE, 2));
        write_goto(arranger, piece, target);
    } else {
        if (lies_behind(target)) mark_site(arranger, &code->choice);
        piece->branch_offset = arranger->out->words->len;
        piece->branch_target = target;
        assemble_branch(arranger->out, words[way], FIELD_DISTANCE, &target->label);
    }
    if (other != following) leave_for(arranger, piece, other);
}

static void write_piece(const struct arranger *arranger, struct piece *piece,
                        const struct piece *following) {
    assembly_bind(arranger->out, &piece->label);
    EACH_ELEMENT(struct instruction, instruction, piece->code.body) {
        assembly_mark_line(arranger->out, instruction->position);
        poll_if_due(arranger, instruction);
        if (instruction->needs_site) mark_site(arranger, instruction);
        if (instruction->callee) {
            assemble_call(arranger->out, instruction->word, instruction->callee);
        } else {
            assemble(arranger->out, instruction->word);
        }
    }
    assembly_mark_line(arranger->out, piece->code.choice.position);
    if (end_of(piece) == IR_BRANCH) {
        write_branch(arranger, piece, following);
    } else if (end_of(piece) == IR_SWITCH) {
        assemble(arranger->out, piece->code.choice.word);
        EACH_ELEMENT(int, way, piece->code.ending->end->cases) {
            write_goto(arranger, piece, next_of(arranger, piece, *way));
        }
        assembly_end_path(arranger->out);
    } else if (end_of(piece) == IR_GOTO && next_of(arranger, piece, 0) != following) {
        leave_for(arranger, piece, next_of(arranger, piece, 0));
    }
}

// Says whether every conditional branch reached its target. Those that did not will next time.
static bool write_row(struct arranger *arranger, const struct allocation *allocation) {
    arranger->out =
        assembly_new(arranger->graph->method, allocation->link_slot, allocation->frame_slots);
    arranger->out->is_folded = true;
    EACH(struct piece, piece, arranger->row) {
        piece->label = (struct label){0};
        piece->branch_target = NULL;
    }
    for (guint i = 0; i < arranger->row->len; i++) {
        write_piece(arranger, row_at(arranger, i), row_at(arranger, i + 1));
    }
    bool all_reach = true;
    EACH(struct piece, piece, arranger->row) {
        if (!piece->branch_target) continue;
        int32_t distance = (int32_t)(piece->branch_target->label.offset - piece->branch_offset);
        piece->has_far_branch = !field_fits_signed(FIELD_DISTANCE, distance);
        all_reach &= !piece->has_far_branch;
    }
    return all_reach;
}

struct assembly *encode_folded(struct graph *graph, const struct allocation *allocation) {
    struct arranger arranger = {
        graph, .pieces = graph_allocate(graph, graph->blocks->len * sizeof(struct piece))};
    graph_count_uses(graph);
    EACH(struct block, block, graph->blocks) {
        struct piece *piece = &arranger.pieces[block->order];
        piece->block = block;
        if (!write_block(graph, allocation, block, &piece->code)) return NULL;
    }
    skip_empty_pieces(&arranger);
    share_landings(&arranger);
    line_up(&arranger, false);
    copy_short_targets(&arranger);
    find_needed(&arranger);
    line_up(&arranger, true);
    while (!write_row(&arranger, allocation)) assembly_free(arranger.out);
    assembly_finish(arranger.out);
    return arranger.out;
}
