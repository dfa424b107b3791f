        .include "std/text.asm"
.var    buffer: byte[16]
.var    handler: word
lives:  .byte   3
.data   story
intro:  .text   "Long ago", 0
ending: .text   "End", 0
.end

.proc   nothing
        ret
.end
.proc   zero
        mov.b   [x], 0
        ret
.end
.proc   read_or_write
        test    a
        beq     @read
        mov     [x], b
@read:  mov     b, [x]
        ret
.end

.main
        mov     [handler], buffer
        dec     [lives]                 ;error address: lives is in the ROM
        mov     b, [DIP]
        mov     [lives+b], 0            ;error address: lives is in the ROM
        mov.b   [$8000], 0              ;error address: $8000
        copy    lives, buffer, 1        ;error address: lives is in the ROM
        mov     x, lives
        call    zero                    ;error address: in zero, lives is in the ROM
        mov     a, 0
        call    read_or_write

        mov     a, [intro]              ;error address: intro is an offset into the data ROM block story
        mov     b, [DIP]
        mov     a, [ending+b]           ;error address: ending is an offset
        movu    x, b
        mov     a, [ending+x]           ;warning address: ending is an offset
        mov.b   a, [story]              ;error address: story is a block of the data ROM
        copy    buffer, ending, 4       ;error address: ending is an offset
        mov     y, ending
        push    y
        pop     x
        mov     a, [x+]                 ;error address: ending is an offset
        mov     x, intro
        call    text_string             ;error address: intro is an offset

        load    buffer, story, 0, sizeof(story)
        mov     a, [buffer+ending]
        mov     x, buffer
        mov     a, [x+ending+1]
        mov     x, [handler]
        mov     a, [x+ending]
        mov     d, ending
        load    buffer, story, d, 4
        mov     d, ending
        mov     a, [buffer+d]
        mov     y, ending
        add     y, buffer
        mov     a, [y]
        mov     x, ending
        call    x                       ;error address: ending is an offset
        .targets nothing
@idle:  wait
        jmp     @idle
.end
