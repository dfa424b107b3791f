; The checks that a cartridge makes on itself. None uses the stack or changes a register or flag,
; so one can stand anywhere. They share variables, so a handler must not check while the code
; that it interrupted does.

N = 8
Z = 4
V = 2
C = 1
ALL_FLAGS = N|Z|V|C
MASK = 16
POISON = $DEAD

LINE_CYCLES = 256
FRAME_CYCLES = 288 * LINE_CYCLES
STACK_TOP = $5D00

.var    clock_start: word
.var    clock_stop: word
.var    check_got: word
.var    check_wanted: word
.var    check_place: word
.var    check_flags: byte
.var    trail: word[2]

; Ends the run as a success.
.macro  pass
        mov     [DEBUG_EXIT], 0
@stay:  jmp     @stay
.end

; Ends the run as a failure.
.macro  unreachable
@here:  mov     [check_place], @here
        jmp     check_strayed
.end

; Compares check_got with check_wanted, then restores the flags from check_flags.
.macro  verdict
        cmp     [check_got], [check_wanted]
        beq     @same
        mov     [check_place], @same
        jmp     check_failed
@same:  mov     f, [check_flags]
.end

.macro  expect_byte got, wanted
        mov     [check_flags], f
        movu    [check_got], got
        movu    [check_wanted], wanted
        verdict
.end

.macro  expect_word got, wanted
        mov     [check_flags], f
        mov.w   [check_got], got
        mov.w   [check_wanted], wanted
        verdict
.end

; Checks the whole of f, with the interrupt mask.
.macro  expect_flags wanted
        mov     [check_flags], f
        movu    [check_got], [check_flags]
        mov     [check_wanted], wanted
        verdict
.end

; Checks that each of count bytes from an address has one value. Changes x and the flags.
.macro  expect_filled address, count, value
        mov     x, address
@more:  expect_byte [x+], value
        cmp     x, address + count
        bne     @more
.end

; Adds a hexadecimal digit to the trail, which records the order in which things happened.
.macro  mark digit
        mov     [check_flags], f
.repeat 4
        shl.w   [trail], 1
        rol.w   [trail+2]
.end
        or.b    [trail], digit
        mov     f, [check_flags]
.end

; Checks up to eight marks, oldest first, and clears the trail.
.macro  expect_trail digits
        expect_word [trail], digits & $FFFF
        expect_word [trail+2], digits >> 16
        fill    trail, 0, 4
.end

CLOCK_CYCLES = 9                            ; five bytes, a word read and a word written

.macro  start_clock
        mov     [clock_start], [CYCLE]
.end

; Checks the cycles taken by what ran since start_clock.
.macro  expect_cycles cycles
        mov     [clock_stop], [CYCLE]
        mov     [check_flags], f
        mov     [check_got], [clock_stop]
        sub     [check_got], [clock_start]
        sub     [check_got], CLOCK_CYCLES
        mov     [check_wanted], cycles
        verdict
.end

; Goes on at exactly the given cycle since power-on, which must be less than 8,192 away.
; Changes d, the flags and the layers.
.macro  delay_until cycle
        mov     d, (cycle - 12) & $FFFF
        sub     d, [CYCLE]                  ; 6 cycles
        fill    LAYER0, 0, d                ; 6 + d cycles
.end

; Polls until the beam is on a line. Changes the flags.
.macro  await_line line
@poll:  cmp     [LINE], line
        bne     @poll
.end

; Polls until FRAME has a value. Changes the flags.
.macro  await_frame frame
@poll:  cmp     [FRAME], frame
        bne     @poll
.end

.macro  log_text text
        mov     x, text
@more:  mov     [DEBUG_OUT], [x+]
        test.b  [x]
        bne     @more
.end

.macro  log_word value
.repeat 4, digit
        mov     d, value
        shr     d, 12 - 4 * digit
        and     b, 15
        mov.b   [DEBUG_OUT], [check_digits+b]
.end
.end

.proc   check_failed
        log_text check_got_text
        log_word [check_got]
        log_text check_wanted_text
        log_word [check_wanted]
        jmp     check_strayed
.end

.proc   check_strayed
        log_text check_place_text
        log_word [check_place]
        mov     [DEBUG_EXIT], 1
@stay:  jmp     @stay
.end

check_digits:
        .text   "0123456789ABCDEF"
check_got_text:
        .text   "got $"
        .byte   0
check_wanted_text:
        .text   ", wanted $"
        .byte   0
check_place_text:
        .text   " failed at $"
        .byte   0
