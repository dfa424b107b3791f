.var    large: word
.main
        .move   a, x                            ;error operand: x is a word, but a byte is needed
        .move   a, [large]                      ;error operand: [large] is a word, but a byte is needed
        .move   a, 1, b                         ;error argument: has no source
        .move   a, 1, b, 256                    ;error assert: 256 does not fit in a byte
        .move   a, 1, d, 2                      ;error operand: sets d twice
        .move   [x], 1                          ;error operand: declared as a byte or a word
        .move   x, 1, [x+spr.x], 2              ;error operand: a register that the .move sets
        .move   [x+spr.x], [x+]                 ;error operand: points at a destination
        .move   x, address([y+])                ;error operand: no stepped pointer
        .move   x, [nowhere]                    ;error unknown-name: nowhere
        .move   x, 1, [-sp], y                  ;error operand: must come before
.end
