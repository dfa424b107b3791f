; The system stack ends above the palettes.
;! memory $5C00 $00

.main
        mov     sp, SYSTEM_STACK + 1
        push.w  $2222                       ;! fault stack overflow
@idle:  wait
        jmp     @idle
.end
