; What is wrong on only one way, which a branch may rule out, is no error.
.var    buffer: byte[4]
.var    wanted: byte

.proc   place
        mov     y, buffer
        test    [wanted]
        bne     @done
        mov     y, $8000
@done:  ret
.end

; C clear: y is the place.
.proc   try_place
        mov     y, buffer
        cmp     [wanted], 1
        bcc     @done
        mov     y, $8000
@done:  ret
.end

; Copies from d, which is an offset into the block if wanted says so.
.proc   fetch
        test    [wanted]
        bne     @data
        copy    buffer, d, 4
        ret
@data:  load    buffer, story, d, 4
        ret
.end

.data   story
intro:  .text   "Once"
.end

.main
        mov     d, intro
        call    fetch                   ;warning address: intro is an offset
@frame: call    place
        fill    y, 0, [wanted]          ;warning address: $8000
        call    try_place
        bcs     @none
        fill    y, 0, 4
@none:  wait
        jmp     @frame
.end
