; Every branch, short and long, under each of the 16 settings of the flags. None changes a flag.
;! frames 20

        .include "../check.inc"

.var    taken: word
.var    flags: byte

; Each of these has bit n set if the flag is set when f is n.
IF_C = %1010101010101010
IF_V = %1100110011001100
IF_Z = %1111000011110000
IF_N = %1111111100000000
IF_LESS = IF_N ^ IF_V
ALWAYS = $FFFF

; Runs the branch that the macro branch picks, with f from 15 down to 0. gap is the number of
; bytes that it jumps over, which decides between the short and the long form.
.macro  try which, gap, wanted
        mov     b, ALL_FLAGS
@again: mov     a, 1
        mov     f, b
        start_clock
        branch  which, @over
        mov     a, 0
.repeat gap
        nop
.end
@over:  mov     [clock_stop], [CYCLE]
        mov     [flags], f
        expect_byte [flags], b

        ; Taken or not, it costs its length.
        test    a
        bne     @timed
        sub     [clock_stop], 3 + gap
@timed: sub     [clock_stop], [clock_start]
        expect_word [clock_stop], CLOCK_CYCLES + 2 + (gap > 0)

        shr     a, 1
        rol     [taken]
        dec     b
        bpl     @again
        expect_word [taken], wanted
.end

BEQ = 0
BNE = 1
BCS = 2
BLO = 3
BCC = 4
BHS = 5
BHI = 6
BLS = 7
BLT = 8
BGE = 9
BGT = 10
BLE = 11
BMI = 12
BPL = 13
BVS = 14
BVC = 15
JMP = 16

.macro  branch which, target
.if     which == BEQ
        beq     target
.elif   which == BNE
        bne     target
.elif   which == BCS
        bcs     target
.elif   which == BLO
        blo     target
.elif   which == BCC
        bcc     target
.elif   which == BHS
        bhs     target
.elif   which == BHI
        bhi     target
.elif   which == BLS
        bls     target
.elif   which == BLT
        blt     target
.elif   which == BGE
        bge     target
.elif   which == BGT
        bgt     target
.elif   which == BLE
        ble     target
.elif   which == BMI
        bmi     target
.elif   which == BPL
        bpl     target
.elif   which == BVS
        bvs     target
.elif   which == BVC
        bvc     target
.elif   which == JMP
        jmp     target
.end
.end

.main
.repeat 2, far
        try     BEQ, 130 * far, IF_Z
        try     BNE, 130 * far, ALWAYS ^ IF_Z
        try     BCS, 130 * far, IF_C
        try     BLO, 130 * far, IF_C
        try     BCC, 130 * far, ALWAYS ^ IF_C
        try     BHS, 130 * far, ALWAYS ^ IF_C
        try     BHI, 130 * far, ALWAYS ^ (IF_C | IF_Z)
        try     BLS, 130 * far, IF_C | IF_Z
        try     BLT, 130 * far, IF_LESS
        try     BGE, 130 * far, ALWAYS ^ IF_LESS
        try     BGT, 130 * far, ALWAYS ^ (IF_LESS | IF_Z)
        try     BLE, 130 * far, IF_LESS | IF_Z
        try     BMI, 130 * far, IF_N
        try     BPL, 130 * far, ALWAYS ^ IF_N
        try     BVS, 130 * far, IF_V
        try     BVC, 130 * far, ALWAYS ^ IF_V
        try     JMP, 130 * far, ALWAYS
.end
        pass
.end
