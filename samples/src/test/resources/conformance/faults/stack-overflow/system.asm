; The system stack ends above the palettes.
;! register sp $5C01
;! memory $5C00 $00

.main
        mov     sp, SYSTEM_STACK + 1
        push.w  $2222                       ;! fault stack overflow
@idle:  wait
        jmp     @idle
.end
