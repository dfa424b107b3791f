.var    door_open: byte

.struct cell
.var    walls: byte
.end

.proc   hop
        push    y
        yield
        pop     y
        ret
.end

.proc   travel
.repeat 3
        push    d
.end
        call    hop
.repeat 3
        pop     d
.end
        ret
.end

.proc   hide
        mov     [spr.hidden], 1
        ret
.end

.job    slime, sprite
        mov     x, 0
        call    hop
        mov     a, [x+cell.walls]
        push    x
        push    a
        call    travel
        exit
.end

.job    guard, resident
        call    hide
@wait:  test    [door_open]
        beq     @wait
        exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
