; This program runs correctly, for reasons that the checks do not follow. So it gets warnings, and no errors.
.struct totals
.var    lives: byte
.var    score: word
.end
.var    _game: totals                   ; at address 0

.macro  die
        test    [me.large]
        beq     @small
        become  blast                   ;warning bad-kind: blast needs 2 sprites, but dwarf has only 1
@small: become  puff
.end

endings: .byte  puff, blast

.job    blast, sprite, sprites = 2
        exit
.end

.job    puff, sprite
        exit
.end

.job    dwarf, sprite
.var    large: byte
        die
.end

.job    imp, sprite
.var    ending: byte
        mov     b, [me.ending]
        become  [endings+b]             ;warning bad-kind: blast needs 2 sprites, but imp has only 1
        .targets endings
.end

.main
        spawn   dwarf
        spawn   imp
        mov     x, 0
        mov     [x+totals.score], 1     ;warning address: totals.score is a field's offset
@frame: wait
        dispatch
        jmp     @frame
.end
