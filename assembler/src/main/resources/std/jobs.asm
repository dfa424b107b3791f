; Finding, counting and ending jobs.

; Finds the first job of a kind.
; Out: a, x, y and C as after next
; Changes: a, x, y
.macro  first_of kind
        mov     a, NO_SLOT
        next    kind
.end

; Finds the first job in any of some groups.
; Out: a, x, y and C as after next
; Changes: a, x, y
.macro  first_in groups
        mov     a, NO_SLOT
        next    group groups
.end

; Ends every job of a kind, which must not be that of the running job.
; Changes: a, x, y
.macro  kill_all kind
        mov     a, NO_SLOT
@walk:  next    kind
        bcs     @done
        kill    a
        jmp     @walk
@done:
.end

; Goes on if fewer than `most` jobs of a kind live, and otherwise branches. It writes KIND_SELECT.
.macro  unless_fewer kind, most, target
        mov     [KIND_SELECT], kind
        cmp     [KIND_COUNT], most
        bhs     target
.end
