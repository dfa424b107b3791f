; The library's monitor. A slow thread is interrupted by a quick one, until .main stops that.

        .include "../expect.asm"
        .include "std/monitor.asm"

.var    quick_stack: byte[THREAD_RESERVE + 8]
.var    slow_stack:  byte[THREAD_RESERVE + 8]
.var    quick_turns: word
.var    slow_ended:  word

.proc   quick
@frame: inc     [quick_turns]
        call    give_way
        jmp     @frame
.end

.proc   slow
@busy:  cmp     [FRAME], 3
        bne     @busy
        mov     [slow_ended], [quick_turns]
        ret
.end

.main
        start_thread 0, quick, quick_stack
        start_thread THREAD_COUNT - 1, slow, slow_stack
        wait
        topic   "threads"
        expect  [FRAME], 3
        expect  [slow_ended], 3
        expect  [thread_overruns], 0
        expect  [thread_overruns+2*7], 2
        stop_thread 0
        wait
        expect  [quick_turns], 3
        jmp     finish
.end
