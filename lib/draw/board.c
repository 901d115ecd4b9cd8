/* A board, its best window and the cells to repaint. */
#include "draw/pictures.h"

#include "chessboard/board.h"
#include "core/word.h"

enum { MOST_SHOWN = 50, MARGIN = 4 };

typedef struct scene {
    puzsim_canvas canvas;
    const char *cells;
    size_t width;
    const puzsim_chessboard_window *window;
    puzsim_board_stage stage;
    puzsim_chessboard_place corner; /* of the part that is shown */
    puzsim_chessboard_size shown;
} scene;

typedef struct look {
    bool black, dimmed, marked;
    uint32_t rgb;
} look;

static look look_of(const scene *board, size_t y, size_t x)
{
    puzsim_chessboard_place place = {board->corner.row + y, board->corner.column + x};
    char colour = board->cells[place.row * board->width + place.column];
    bool inside = puzsim_window_holds(board->window, place);
    bool wrong = inside && colour != puzsim_window_colour(board->window, place);
    look cell = {.black = (colour == 'B') != (wrong && board->stage == PUZSIM_BOARD_REPAINTED),
                 .dimmed = !inside && board->stage != PUZSIM_BOARD_BARE,
                 .marked = wrong && board->stage == PUZSIM_BOARD_MARKED};
    cell.rgb = cell.dimmed  ? (cell.black ? 0xAEB4BF : 0xE4E7EC)
               : cell.black ? PUZSIM_INK
                            : PUZSIM_PAPER;
    return cell;
}

static void write_board(const scene *board)
{
    for (size_t y = 0; y < board->shown.height; y++) {
        for (size_t x = 0; x < board->shown.width; x++) {
            look cell = look_of(board, y, x);
            char text[] = {(cell.dimmed ? "wb" : "WB")[cell.black], cell.marked ? '*' : ' ', '\0'};
            if (!cell.marked && x + 1 == board->shown.width &&
                board->canvas.style == PUZSIM_DRAW_TEXT)
                text[1] = '\0';
            puzsim_canvas_patch(board->canvas, cell.marked ? PUZSIM_RED : cell.rgb, text);
        }
        puzsim_write_text(board->canvas.out, "\n");
    }
}

static void draw_window_frame(const scene *board, size_t pitch)
{
    const puzsim_chessboard_window *window = board->window;
    size_t x = window->place.column - board->corner.column,
           y = window->place.row - board->corner.row;
    puzsim_write_format(board->canvas.out,
                        "<rect x=\"%zu\" y=\"%zu\" width=\"%zu\" height=\"%zu\" fill=\"none\" "
                        "stroke=\"#%06X\" stroke-width=\"4\"/>\n",
                        MARGIN + x * pitch, MARGIN + y * pitch,
                        puzsim_smaller(window->size.width, board->shown.width - x) * pitch,
                        puzsim_smaller(window->size.height, board->shown.height - y) * pitch,
                        (unsigned)PUZSIM_BLUE);
}

static void draw_board(const scene *board, const char *note)
{
    size_t longer =
        board->shown.height > board->shown.width ? board->shown.height : board->shown.width;
    size_t pitch = longer <= 14 ? 32 : longer <= 25 ? 20 : 12;
    puzsim_box ground = {MARGIN - 1, MARGIN - 1, board->shown.width * pitch + 2,
                         board->shown.height * pitch + 2};
    size_t width = *note ? 620 : ground.width + MARGIN + 2, height = ground.height + MARGIN + 2;
    puzsim_svg_open(board->canvas, width, height + (*note ? 28 : 0),
                    "A board of black and white cells");
    puzsim_svg_box(board->canvas, ground, 0, 0xC3C8D1);
    for (size_t y = 0; y < board->shown.height; y++)
        for (size_t x = 0; x < board->shown.width; x++) {
            look cell = look_of(board, y, x);
            puzsim_box square = {MARGIN + x * pitch, MARGIN + y * pitch, pitch - 1, pitch - 1};
            puzsim_box dot = {square.x + pitch / 4, square.y + pitch / 4, pitch / 2 - 1,
                              pitch / 2 - 1};
            puzsim_svg_box(board->canvas, square, 0, cell.rgb);
            if (cell.marked)
                puzsim_svg_box(board->canvas, dot, pitch, PUZSIM_RED);
        }
    if (board->stage != PUZSIM_BOARD_BARE)
        draw_window_frame(board, pitch);
    puzsim_svg_label(board->canvas, width / 2, height + 14, PUZSIM_FAINT, "%s", note);
    puzsim_svg_close(board->canvas);
}

/* Where to start showing one side, so that the window is in the middle or else starts there. */
static size_t shown_from(size_t side, size_t shown, size_t window_start, size_t window_length)
{
    size_t before = (shown - puzsim_smaller(window_length, shown)) / 2;
    return puzsim_smaller(window_start - puzsim_smaller(before, window_start), side - shown);
}

void puzsim_canvas_board(puzsim_canvas canvas, const char *cells, puzsim_chessboard_size board,
                         const puzsim_chessboard_window *window, puzsim_board_stage stage)
{
    puzsim_chessboard_size shown = {puzsim_smaller(board.height, MOST_SHOWN),
                                    puzsim_smaller(board.width, MOST_SHOWN)};
    puzsim_chessboard_place corner = {
        shown_from(board.height, shown.height, window->place.row, window->size.height),
        shown_from(board.width, shown.width, window->place.column, window->size.width)};
    scene part = {canvas, cells, board.width, window, stage, corner, shown};
    char note[160] = "";
    if (shown.height < board.height || shown.width < board.width)
        snprintf(note, sizeof note, "Showing rows %zu to %zu and columns %zu to %zu.\n",
                 corner.row + 1, corner.row + shown.height, corner.column + 1,
                 corner.column + shown.width);
    if (canvas.style == PUZSIM_DRAW_SVG) {
        draw_board(&part, note);
        return;
    }
    write_board(&part);
    puzsim_write_text(canvas.out, note);
}
