ONE = 1 / 0                             ;error value: division by zero
TWO = ONE + 1
LOOP = ROUND                            ;error value: LOOP is defined in terms of itself
ROUND = LOOP + 1
OWN = OWN.part                          ;error value: defined in terms of itself
WIDE = 1 << 64                          ;error range: a shift count
HUGE = 9223372036854775808              ;error range: 64 bits
ODD = sine(1)                           ;error unknown-name: unknown function
FEW = atan(1)                           ;error argument: wrong number
.main
        mov     a, TWO + HUGE
        .assert 1 == 2                  ;error assert: this is not true: 1 == 2
        .error  "only ", 1 + 1          ;error user: only 2
        .warning "mind"                 ;warning user: mind
@here:  .print  "at ", @here            ;note print: at 24576
.end
