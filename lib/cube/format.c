/* The format `cube`. */
#include "core/cpu.h"
#include "core/word.h"
#include "cube/moves.h"
#include "cube/schemes.h"
#include "cube/sequence.h"
#include "cube/top.h"
#include "problem/session.h"

#include <stdlib.h>

enum {
    MOVES_PER_BATCH = 4096,
    WORTH_TUNING = 8192 /* bytes of input */
};

typedef struct cube_kernels {
    bool tuned;
    puzsim_move_decoder *decode;
    puzsim_sequence_kernel *apply;
    puzsim_pair_sources *pairs; /* NULL unless tracing the top face is the quicker way */
} cube_kernels;

/* Once the input proves long, takes the vector kernels or, without them, builds the pairs. */
static bool tune_cube_kernels(puzsim_session *session, cube_kernels *kernels)
{
    puzsim_reader *reader = &session->reader;
    if (kernels->tuned ||
        puzsim_reader_offset(reader) + puzsim_reader_buffered(reader) < WORTH_TUNING)
        return true;
    kernels->tuned = true;
    kernels->decode = PUZSIM_WITH_SIMD(puzsim_decode_moves, PUZSIM_LONG_JOB);
    kernels->apply = PUZSIM_WITH_SIMD(puzsim_apply_moves, PUZSIM_LONG_JOB);
    if (kernels->apply != puzsim_apply_moves)
        return true;
    kernels->pairs = (puzsim_pair_sources *)malloc(sizeof *kernels->pairs);
    if (!kernels->pairs)
        return puzsim_reader_out_of_memory(reader);
    puzsim_pair_sources_fill(kernels->pairs);
    return true;
}

static size_t take_plain_moves(puzsim_reader *reader, puzsim_move_decoder *decode, size_t wanted,
                               puzsim_move *moves)
{
    size_t count = decode(reader->at, puzsim_reader_buffered(reader), wanted, moves);
    reader->at += count * PUZSIM_MOVE_BYTES;
    return count;
}

static bool read_move(puzsim_session *session, puzsim_move *move)
{
    puzsim_reader *reader = &session->reader;
    size_t length = puzsim_reader_word(reader);
    int face = length >= 2 ? puzsim_face_named(puzsim_upper(reader->at[0])) : -1;
    bool clockwise = length == 2 && reader->at[1] == '+';
    if (face < 0 || (!clockwise && puzsim_minus_length(reader->at + 1, length - 1) != length - 1))
        return puzsim_reader_expected(reader, PUZSIM_ERROR_SYNTAX,
                                      "a move: one of U D F B L R, then + or -");
    puzsim_reader_pass(reader, length, 2);
    *move = puzsim_move_of((unsigned)face, clockwise ? 1 : 3);
    return puzsim_session_tell(session, PUZSIM_FIELD_MOVE, *move, NULL);
}

static bool read_moves(puzsim_session *session, puzsim_move_decoder *decode, size_t wanted,
                       puzsim_move *moves)
{
    for (size_t count = 0; count < wanted;) {
        bool plain = puzsim_reader_more(&session->reader) && !session->listener.hear;
        size_t taken =
            plain ? take_plain_moves(&session->reader, decode, wanted - count, moves + count) : 0;
        if (taken == 0 && !read_move(session, moves + count))
            return false;
        count += taken > 0 ? taken : 1;
    }
    return true;
}

static void write_top_face(puzsim_writer *writer, const puzsim_cube *cube)
{
    char rows[] = "...\n...\n...\n";
    for (size_t i = 0; i < 9; i++)
        rows[i + i / 3] = PUZSIM_JUDGE_COLOURS[cube->stickers[i]];
    puzsim_write(writer, rows, sizeof rows - 1);
}

static bool solve_cube_case(puzsim_session *session, cube_kernels *kernels)
{
    puzsim_cube cube = puzsim_cube_solved();
    puzsim_move moves[MOVES_PER_BATCH + PUZSIM_MOVES_AT_ONCE];
    uint64_t left;
    if (!puzsim_session_count(session, PUZSIM_FIELD_MOVES, "moves", &left))
        return false;
    while (left > 0) {
        size_t count = puzsim_smaller(left, MOVES_PER_BATCH);
        if (!tune_cube_kernels(session, kernels) ||
            !read_moves(session, kernels->decode, count, moves))
            return false;
        left -= count;
        if (left == 0 && kernels->pairs)
            puzsim_apply_to_top(kernels->pairs, &cube, moves, count);
        else
            kernels->apply(&cube, moves, count);
    }
    write_top_face(&session->writer, &cube);
    return puzsim_session_end_case(session);
}

static bool solve_cube_cases(puzsim_session *session)
{
    cube_kernels kernels = {false, puzsim_decode_moves, puzsim_apply_moves, NULL};
    uint64_t cases;
    bool going = puzsim_session_count(session, PUZSIM_FIELD_CASES, "cases", &cases);
    for (; going && cases > 0; cases--)
        going = solve_cube_case(session, &kernels);
    free(kernels.pairs);
    return going;
}

const puzsim_format *puzsim_format_cube(void)
{
    static const puzsim_format format = {"cube", solve_cube_cases};
    return &format;
}
