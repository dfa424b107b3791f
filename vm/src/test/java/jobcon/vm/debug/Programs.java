package jobcon.vm.debug;

/** Sources that several tests debug. */
final class Programs {
    /** Two slimes in slots 16 and 17, a resident in slot 0, and a two-sprite bat in 18 and 19. */
    static final String POND = """
            .var    score: word
            .var    ticks: byte
            .var    spins: byte

            .macro  twice place
                    inc     place                   ; <first>
                    inc     place                   ; <second>
            .end

            .macro  count_down
            @again: dec     [spins]                 ; <again>
                    bne     @again
            .end

            .proc   rest
                    inc     [score]                 ; <rest>
                    sleep   3                       ; <nap>
                    ret                             ; <rested>
            .end

            .proc   tally, system                   ; <enter>
                    push    d                       ; <tally>
                    pop     d                       ; <tallied>
                    ret                             ; <leave>
            .end

            .job    slime, sprite
            .var    hp: byte
                    mov     [me.hp], [me.slot]      ; <born>
                                                    ; <blank>
            @loop:  twice   [me.hp]                 ; <twice>
                    yield                           ; <yield>
                    call    rest                    ; <call>
                    call    tally                   ; <system>
                    jmp     @loop                   ; <jump>
            .end

            .job    bat, sprite, sprites = 2
            @fly:   twice   [score]                 ; <fly>
                    yield
                    jmp     @fly
            .end

            .job    keeper, resident
            @keep:  mov     [spins], 3              ; <keep>
                    count_down                      ; <count>
                    yield                           ; <kept>
                    jmp     @keep
            .end

            .interrupt vblank
                    inc     [ticks]                 ; <tick>
                    reti                            ; <reti>
            .end

            .main
                    spawn   slime                   ; <main>
                    spawn   slime
                    spawn   bat
                    spawn   keeper
            @frame: dispatch                        ; <dispatch>
                    wait                            ; <wait>
                    jmp     @frame                  ; <frame>
            .end
                                                    ; <end>
            """;

    private Programs() {}
}
