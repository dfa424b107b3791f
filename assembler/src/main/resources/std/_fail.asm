; Private to the library: what it does with an argument that cannot work.

_ROM_START = $6000

; Stops the machine by writing to the ROM. The fault report shows `reason`, a string literal, as its headline.
.macro  _fail reason
        mov     d, [FRAME]              ; a constant address would be refused at build time
        or      d, $8000
        mov.b   [0+d], 0
.end

; Refuses a plain number where a variable or a label is needed.
.macro  _require_address address, what
.if     is_constant(address) && !in_data_rom(address)
        .assert address >= _ROM_START || operand_size([address]) > 0, "expected the name of ", what, ", but found the number ", address
.end
.end
