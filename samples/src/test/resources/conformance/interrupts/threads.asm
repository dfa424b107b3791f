; A timer handler that swaps sp switches threads, and one of them may be in a wait.

        .include "../check.inc"

.var    other_sp: word
.var    laps: word
.var    second_stack: byte[64]

.interrupt timer
        xchg    sp, [other_sp]
        reti
.end

; Counts, for as long as its registers stay its own.
.proc   second_thread
@lap:   inc     [laps]
        cmp     d, $0102
        bne     @wrong
        cmp     x, $0304
        bne     @wrong
        cmp     y, $0506
        beq     @lap
@wrong: unreachable
.end

.main
        mov     sp, second_stack + 64
        push.w  0
        push.w  second_thread
        push.w  $0506
        push.w  $0304
        push.w  $0102
        push.b  0
        mov     [other_sp], sp
        mov     sp, STACK_TOP
        mov     [TIMER], 7
.repeat 3, n
        mov     [laps], 0
        mov     x, $AAAA
        wait
        expect_word [FRAME], n + 1
        expect_word x, $AAAA
        expect_word sp, STACK_TOP

        ; The second thread had about half of the frame, at 27 cycles a lap.
        cmp     [laps], FRAME_CYCLES * 4/10/27
        blo     @wrong
        cmp     [laps], FRAME_CYCLES * 6/10/27
        bhi     @wrong
.end
        pass
@wrong: unreachable
.end
