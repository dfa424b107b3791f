; Runs each case of one operation with registers, values and memory as its operands.
; The cartridge defines SETS, the flags that the operation sets, and the macros on_bytes and
; on_words. SOURCE_IS_BYTE is for the shifts, whose count is a byte at either size.

        .include "../check.inc"

.var    byte_one: byte
.var    byte_other: byte
.var    word_one: word
.var    word_other: word

; One case, starting from the flags in before. Those outside SETS must stay as they were.
.macro  byte_case_from before, one, other, result, flags
        mov     a, one
        mov     b, other
        mov     f, before
        on_bytes a, b
        expect_flags flags | (before & ~SETS)
        expect_word d, (result << 8) | other

        mov     [byte_one], one
        mov     f, before
        on_bytes [byte_one], other
        expect_flags flags | (before & ~SETS)
        expect_byte [byte_one], result

        mov     x, byte_one
        mov     [byte_one], one
        mov     [byte_other], other
        mov     f, before
        on_bytes [x], [byte_other]
        expect_flags flags | (before & ~SETS)
        expect_byte [byte_one], result
        expect_byte [byte_other], other
.end

.macro  word_case_from before, one, other, result, flags
        mov     d, one
        mov     f, before
        on_words d, other
        expect_flags flags | (before & ~SETS)
        expect_word d, result

        mov     y, one
        mov     [word_other], other
        mov     f, before
.if     SOURCE_IS_BYTE
        mov     b, other
        on_words y, b
.else
        on_words y, [word_other]
.end
        expect_flags flags | (before & ~SETS)
        expect_word y, result

        mov     x, word_one
        mov     y, word_other
        mov     [word_one], one
        mov     f, before
        on_words [x], [y]
        expect_flags flags | (before & ~SETS)
        expect_word [word_one], result
        expect_word [word_other], other
.end

; One case of an operation that reads no flag, starting from none set and from all.
.macro  byte_case one, other, result, flags
        byte_case_from 0, one, other, result, flags
        byte_case_from ALL_FLAGS, one, other, result, flags
.end

.macro  word_case one, other, result, flags
        word_case_from 0, one, other, result, flags
        word_case_from ALL_FLAGS, one, other, result, flags
.end
