        nop                             ;error block: outside any block
.proc   open                            ;error block: this .proc has no .end
        ret
.main
.else                                   ;error block: has no .if
.if     1
.endif                                  ;error unknown-name: unknown directive .endif
.end
.end                                    ;error block: no block to close
.main                                   ;error duplicate: already has a .main
.end
.interrupt hblank                       ;error argument: expected vblank or timer
.end
.data   level
        nop                             ;error block: in a .data block
.end
