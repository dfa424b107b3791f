; The DIP switches and the controls. With every switch off, the game is as hard as the arcade's.

HINT_SWITCH    = %00000001
FLOOR_SWITCH   = %00000010
LIVES_SHIFT    = 2
LIVES_SWITCHES = %11 << LIVES_SHIFT
FREEZE_SWITCH  = %01000000
TEST_SWITCH    = %10000000

.var    either_pad: pad_state           ; for the menus

lives_by_switch:
        .byte   3, 1, 2, 5

; Gives the player as many lives as the switches say.
; Changes: b
.proc   deal_lives, system
        mov     b, [DIP]
        and     b, LIVES_SWITCHES
        shr     b, LIVES_SHIFT
        mov     [player.lives], [lives_by_switch+b]
        ret
.end

; Brings pad1, pad2 and either_pad up to date.
; Changes: d, x
.proc   read_controls, system
        call    read_pads
        mov     d, [PAD1]
        or      d, [PAD2]
        mov     x, either_pad
        jmp     pad_update
.end
