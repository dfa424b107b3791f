.struct stats
.var    hp: byte
.var    mp: byte
.end
.var    line: byte[8]
.var    lives: byte
.var    level: byte
.var    page: byte[64]
greeting: .text "HELLO"
.data   story
intro:  .text   "Long ago"
ending: .text   "The end"
.end
.data   credits
names:  .text   "Nobody"
.end

.proc   clear_sixteen
        fill    x, 0, 16
        ret
.end
.proc   clear_line
        fill    line, 0, b
        ret
.end

.job    comet, sprite
.var    trail: byte[8]
.use    stats
        lea     x, [me.trail]
        fill    x, 0, 8
        fill    x, 0, sizeof(comet)
        fill    x, 0, 9                 ;warning bounds: offset 8 of me.trail
        fill    x, 9, 40                ;error bounds: offset 39 of the work area
        copy    page, x, 40             ;warning bounds: of the work area
        lea     x, [me.hp]
        fill    x, 0, sizeof(stats)
        exit
.end

.main
        fill    line, 0, 9              ;warning bounds: offset 8 of line
        fill    line + 4, 0, sizeof(line)       ;warning bounds: offset 11 of line
        fill    lives, 0, sizeof(lives) + sizeof(level)
        fill    line, 0, level + 1 - line
        fill    LAYER0, 0, 2 * LAYER_SIZE
        fill    LAYER1, 0, 2 * LAYER_SIZE       ;warning bounds: of LAYER1
        copy    line, greeting, 8       ;warning bounds: offset 7 of greeting
        copy    line, page, sizeof(page)        ;warning bounds: of line
        load    line, story, 0, sizeof(story)   ;warning bounds: of line
        load    page, story, intro, sizeof(story)
        load    page, story, intro, 9   ;warning bounds: offset 8 of intro
        load    page, story, ending, 8  ;warning bounds: offset 15 of story
        load    page, credits, names, 64        ;error bounds: of credits
        load    page, story, names, 4   ;warning address: names is in the block credits
        load    page, intro, story, 4   ;error address: intro is not the name of a .data block
        mov     x, page
        call    clear_sixteen
        mov     x, line
        call    clear_sixteen           ;warning bounds: in clear_sixteen
        mov     b, 12
        call    clear_line              ;warning bounds: in clear_line
        spawn   comet
        fill    x, 0, 32
        fill    x, 0, 33                ;error bounds: offset 32 of the work area
        add     x, comet.trail
        copy    x, page, 12             ;warning bounds: comet.trail
@idle:  wait
        jmp     @idle
.end
