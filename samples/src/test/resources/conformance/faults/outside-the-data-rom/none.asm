; A cartridge with no data ROM.

.main
        load    $1000, x, 0, 1              ;! fault outside the data ROM
@idle:  wait
        jmp     @idle
.end
