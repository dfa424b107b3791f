; The map that a game is played on, shown on layer 0.
;
; There is one map at a time, of up to 64 KiB and 4,095 cells a side. Places on it are in pixels from its top left
; corner, so give the sprites on it `WITH_LAYER0`. The layer holds the part that the [camera](#stdcameraasm) sees.

        .include "std/text.asm"

_CELL_SHIFT    = 3                      ; from pixels to cells
_CELL_PIXELS   = 1 << _CELL_SHIFT
_LAYER_COLUMNS = LAYER_ROW / CELL_SIZE
_VIEW_COLUMNS  = SCREEN_COLUMNS + 1     ; one is cut by each edge
_NO_ADDRESS    = $FFFF                  ; in the ROM, so that a write there faults

.var    map_width:    word              ; The map's columns of cells. Read it only.
.var    map_height:   word              ; The map's rows of cells. Read it only.
.var    _map_cells:   word              ; an address, or an offset into _map_block
.var    _map_stride:  word              ; bytes from row to row
.var    _map_block:   word
.var    _map_in_data: byte
.var    _view_column: word              ; the first of those that are on the layer
.var    _view_row:    word
.var    _fetched:     word

; Takes a `.map` in the program ROM, sets the layer's tile base for it, and shows its top left corner.
; Changes: d, x, y
.macro  show_map map
        mov     [LAYER0_BASE], map.base
        show_cells map, map.width, map.height
.end

; Takes a `.map` in a `.data` block, sets the layer's tile base for it, and shows its top left corner.
; Changes: d, x, y
.macro  show_data_map block, map
        mov     [LAYER0_BASE], map.base
        _describe_map map, map.width, map.height, 1
        mov     [_map_block], block
        call    _show_map
.end

; Takes rows of cells at any address as the map, and shows its top left corner. In RAM, map_put can change them.
; Changes: d, x, y
.macro  show_cells cells, width, height
        _describe_map cells, width, height, 0
        call    _show_map
.end

; Takes layer 0 itself as the map, up to 64 x 32 cells, and scrolls to its top left corner. This suits a game that
; draws its own.
; Changes: d, x, y
.macro  use_layer_as_map width = 64, height = 32
        _describe_map LAYER0, width, height, 0
        mov     [_map_stride], LAYER_ROW
        call    _show_corner
.end

; Reads a cell of the map.
; In: x, y = a place
; Out: d = the cell there; outside the map d is 0 and C is set
; Changes: d
.proc   map_get, system
        call    _map_address
        bcs     @outside
        test    [_map_in_data]
        bne     @data
        mov.w   d, [0+d]
        ret
@data:  load    _fetched, [_map_block], d, CELL_SIZE
        mov     d, [_fetched]
        ret
@outside:
        mov     d, 0
        ret
.end

; Changes a cell of the map, on the screen too. With a map in either ROM this is a fault.
; In: x, y = a place, d = the cell
; Out: C is set if the place is outside the map, and then nothing changes
.proc   map_put, system
        push    x
        push    y
        push    d
        call    _map_address
        bcs     @done
        test    [_map_in_data]
        beq     @write
        mov     d, _NO_ADDRESS
@write: mov.w   [0+d], [sp]
        shr     x, _CELL_SHIFT
        shr     y, _CELL_SHIFT
        mov     d, x
        sub     d, [_view_column]
        cmp     d, _VIEW_COLUMNS
        bhs     @put
        mov     d, y
        sub     d, [_view_row]
        cmp     d, SCREEN_ROWS
        bhs     @put
        mov     d, 1 << 8 | 1
        call    _draw_cells
@put:   clc
@done:  pop     d
        pop     y
        pop     x
        ret
.end

.macro  _describe_map cells, width, height, in_data
        mov     [_map_cells], cells
        mov     [map_width], width
        mov     [map_height], height
        mov     [_map_stride], width
        shl     [_map_stride], 1
        mov     [_map_in_data], in_data
.end

; Gives d = where the cell at x, y is kept, or sets C if there is none.
.proc   _map_address
        push    x
        shr     x, _CELL_SHIFT          ; a negative place comes out too large
        cmp     x, [map_width]
        bhs     @outside
        mov     d, y
        shr     d, _CELL_SHIFT
        cmp     d, [map_height]
        bhs     @outside
        mul     d, [_map_stride]
        add     d, x
        add     d, x
        add     d, [_map_cells]
        pop     x
        clc
        ret
@outside:
        pop     x
        sec
        ret
.end

.proc   _show_map, system
        fill    LAYER0, 0, LAYER_SIZE
        call    _show_corner
        ret
.end

.proc   _show_corner, system
        mov     [LAYER0_X], 0
        mov     [LAYER0_Y], 0
        mov     [_view_column], 0
        mov     [_view_row], 0
        call    _draw_view
        ret
.end

.proc   _draw_view
        mov     x, [_view_column]
        mov     y, [_view_row]
        mov     d, _VIEW_COLUMNS << 8 | SCREEN_ROWS
        jmp     _draw_cells
.end

; Cuts a count down to what lies from `first` to `end`, and branches if that is nothing.
.macro  _limit count, end, first, target
        mov     d, end
        sub     d, first
        bls     target
        cmp     d, count
        bhs     @fits
        mov     count, d
@fits:
.end

; Copies bytes of the map from d to y.
.macro  _fetch bytes
        test    [_map_in_data]
        bne     @data
        copy    y, d, bytes
        jmp     @done
@data:  load    y, [_map_block], d, bytes
@done:
.end

; Copies to the layer what the map has of a columns and b rows, from column x and row y.
.proc   _draw_cells
.var    @bytes: word                    ; of each row
.var    @first: word                    ; those of them before the layer's right edge
.var    @rows:  word
.var    @from:  word
        movu    [@bytes], a
        movu    [@rows], b
        _limit  [@bytes], [map_width], x, @done
        _limit  [@rows], [map_height], y, @done
        mov     d, y
        mul     d, [_map_stride]
        add     d, x
        add     d, x
        add     d, [_map_cells]
        mov     [@from], d
        and     x, _LAYER_COLUMNS - 1
        shl     x, 1
        shl     [@bytes], 1
        mov     [@first], [@bytes]
        _limit  [@first], LAYER_ROW, x, @done
        sub     [@bytes], [@first]
        mul     y, LAYER_ROW
        add     x, y

@row:   and     x, LAYER_SIZE - 1
        lea     y, [x+LAYER0]
        mov     d, [@from]
        _fetch  [@first]
        test    [@bytes]
        beq     @next
        and     y, -LAYER_ROW
        add     d, [@first]
        _fetch  [@bytes]
@next:  add     x, LAYER_ROW
        add     [@from], [_map_stride]
        dec     [@rows]
        bne     @row
@done:  ret
.end
