; Instructions given as bytes, so that the CPU and the assembler cannot share a mistake.
; Some are longer than the assembler would make them.

        .include "../check.inc"

.main
        .byte   $02, $50, $2A               ; mov a, 42
        expect_byte a, 42
        .byte   $03, $53, $59, $00, $10     ; mov x, $1000
        expect_word x, $1000
        .byte   $03, $54, $40               ; mov y, -16
        expect_word y, $FFF0
        .byte   $02, $51, $59, $34, $12     ; mov b, $1234: the value is cut to a byte
        expect_byte b, $34
        .byte   $03, $52, $58, $FE          ; mov d, 254
        expect_word d, 254
        .byte   $03, $D8, $7F, $52          ; mov [x-1], d: the byte counts from -128
        expect_word [$0FFF], 254
        .byte   $03, $D9, $02, $00, $55     ; mov [x+2], sp
        expect_word [$1002], STACK_TOP
        .byte   $02, $FB, $21, $05          ; mov.b [$0321], 5
        .byte   $20, $5D, $21, $03, $01     ; add.b [$0321], 1
        expect_byte [$0321], 6
        .byte   $02, $5C, $20, $03          ; mov [JOB_PAUSE], 3
        expect_byte [JOB_PAUSE], 3
        .byte   $80, $01                    ; jmp over one byte
        .byte   $00
        .byte   $80, $02                    ; jmp to the jump back
        .byte   $80, $02                    ; jmp past it
        .byte   $80, $FC                    ; the jump back
        .byte   $81                         ; a long jmp
        .word   @far
        unreachable
@far:   pass
.end
