; Scripts of pictures for a job's sprite.
;
; A script is data: a label, some lines of `pose`, and then `pose_goto` or `pose_end`. A job either waits while one
; runs, with `animate`, or steps through it while doing other things, with `animate_step`. Scripts set only the tile.

        .include "std/sprite.asm"

; A place in a script, for animate_step. Give a job one as a field: `.var look: animation`.
.struct animation
.var    offset:  word                   ; Added to each tile, so that one script serves several sheets or facings.
.var    script:  word                   ; The script that is running. Set it to 0 to start the same one again.
.var    _next:   word
.var    _frames: byte
.end

; A line of a script: shows a picture of a sheet for 1 to 255 frames.
.macro  pose sheet, picture, frames
        .assert frames >= 1 && frames <= 255, "a pose lasts from 1 to 255 frames"
        .assert picture >= 0 && picture < sheet.count, "the sheet has no picture ", picture
        .byte   frames
        .word   sheet + picture * sheet.step
.end

; A line of a script: goes on at the pose that has a label.
.macro  pose_goto label
        .byte   0
        .word   label
.end

; A line of a script: ends it. The last picture stays.
.macro  pose_end
        pose_goto 0
.end

; Runs a script to its end.
; Yields.
.macro  animate script
        mov     x, script
        call    _animate
.end

; Wears a sheet, and shows each of its pictures once, for `frames` each.
; Yields.
.macro  animate_sheet sheet, frames
        wear    sheet
@show:  sleep   frames
        cmp     [spr.tile], sheet + (sheet.count - 1) * sheet.step
        bhs     @done
        add     [spr.tile], sheet.step
        jmp     @show
@done:
.end

; Shows one frame of a script, keeping its place in an animation: `animate_step [me.look], walking`. A script that is
; not the one running starts from its beginning.
; Out: C is set once the script has ended
; Changes: d, x, y
.macro  animate_step place, script
        mov     d, script
        lea     y, place
        call    _animate_step
.end

; Sets a sprite's tile to a picture of a sheet or the one after it, by turns of `frames`: a power of two. It follows
; FRAME, so it needs no memory.
.macro  flicker tile, sheet, picture, frames
        .assert frames > 0 && (frames & frames - 1) == 0, "flicker needs a power of two, not ", frames
        mov     tile, sheet + picture * sheet.step
        test    [FRAME], frames
        beq     @shown
        add     tile, sheet.step
@shown:
.end

.proc   _animate
@next:  call    _next_pose
        bcs     @done
        mov     [spr.tile], [x+]
        push    x
        sleep   a
        pop     x
        jmp     @next
@done:  ret
.end

.proc   _animate_step, system
        cmp     d, [y+animation.script]
        beq     @same
        mov     [y+animation.script], d
        mov     [y+animation._next], d
        mov     [y+animation._frames], 0
@same:  mov     x, [y+animation._next]
        test    [y+animation._frames]
        bne     @show
        call    _next_pose
        bcs     @done
        mov     [y+animation._frames], a
        add     x, 2
        mov     [y+animation._next], x
@show:  dec     [y+animation._frames]
        mov     [spr.tile], [x-2]
        add     [spr.tile], [y+animation.offset]
        clc
@done:  ret
.end

; Follows gotos from x. Gives a = the frames of the pose and x = the address of its tile, or sets C at the end.
.proc   _next_pose, system
@read:  mov     a, [x+]
        cmp     a, 1
        bhs     @done
        mov     x, [x]
        cmp     x, 1
        bhs     @read
@done:  ret
.end
