; limit is a proc's own scratch: every read follows a write in the same call.

NOBODY = 2                              ; a group

.proc   find_near, system
.var    limit: word
        mov     [limit], x
        mov     a, NO_SLOT
@walk:  next    group NOBODY            ; the group is empty, so limit is not read
        bcs     @done
        cmp     [y+spr.x], [limit]
        bhs     @walk
@done:  ret
.end

.job    seeker, sprite
@go:    movu    x, [me.slot]
        call    find_near
        yield
        jmp     @go
.end

.main
        spawn   seeker
        spawn   seeker
@frame: wait
        dispatch
        jmp     @frame
.end
