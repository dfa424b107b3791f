; The score, and the lines at the top and bottom of the screen.

TEN         = 10                        ; scores are kept in tens of points
TOP_SCORE   = $FFFF
FIRST_EXTRA = 20000 / TEN
EXTRA_EVERY = 50000 / TEN
MOST_SHIPS  = 6

LABEL_ROW   = 0
FIGURE_ROW  = 1
FIELD_ROW   = 2                         ; the first between the two
FIELD_ROWS  = 28
BOTTOM_ROW  = 30
TOP_MARGIN  = 4                         ; pixels
SHIPS_CELL  = LAYER1 + BOTTOM_ROW * LAYER_ROW + CELL
HONEY_CELL  = LAYER1 + BOTTOM_ROW * LAYER_ROW + 14 * CELL
ICON_CELL   = icon_art + icon_art.palette * CELL_PALETTE

.var    best:   word, saved
.var    score:  word
.var    earned: word                    ; added by anyone; it counts only while the scorekeeper lives
.var    ships:  byte                    ; with the one in play

labels: line    2, LABEL_ROW, PINK, "SCORE"
        line    14, LABEL_ROW, PINK, "BEST"
        line    26, LABEL_ROW, PINK, "WAVE"
        line    23, BOTTOM_ROW, SKY, "CREDIT"
        end_page

.macro  show_score column, ink, tens
        show_number column, FIGURE_ROW, ink, 0
        test    tens
        beq     @shown
        show_number column - 1, FIGURE_ROW, ink, tens
@shown:
.end

.job    scoreboard, resident
        mov     [LAYER1_Y], -TOP_MARGIN
        show    labels
@frame: erase_rows FIGURE_ROW, 1
        show_score 6, WHITE, [score]
        show_score 17, GOLD, [best]
        show_number 29, FIGURE_ROW, WHITE, [wave]
        movu    d, [credits]
        show_number 30, BOTTOM_ROW, WHITE, d
        call    show_supplies
        yield
        jmp     @frame
.end

; During a game, shows the spare ships and what the next drop of honey is worth.
.proc   show_supplies
        fill    SHIPS_CELL, 0, HONEY_CELL + 4 * CELL - SHIPS_CELL
        mov     a, [ships]
        test    a
        beq     @done
        mov     y, SHIPS_CELL
@ship:  dec     a
        beq     @honey
        mov.w   [y+], ICON_CELL + SHIP_ICON
        jmp     @ship
@honey: mov.w   [HONEY_CELL], ICON_CELL + HONEY_ICON
        movu    d, [chain]
        mul     d, HONEY_POINTS
        show_number 17, BOTTOM_ROW, GOLD, d
@done:  ret
.end

.job    scorekeeper, resident, group = STAGE
.var    next_extra: word
        mov     [next_extra], FIRST_EXTRA
@frame: yield
        add     [score], [earned]
        bcc     @added
        mov     [score], TOP_SCORE
@added: mov     [earned], 0
        cmp     [score], [best]
        bls     @extra
        mov     [best], [score]
@extra: cmp     [score], [next_extra]
        blo     @frame
        cmp     [next_extra], TOP_SCORE - EXTRA_EVERY
        bhi     @frame
        add     [next_extra], EXTRA_EVERY
        cmp     [ships], MOST_SHIPS
        bhs     @frame
        inc     [ships]
        play    extra_ship_sound
        jmp     @frame
.end
