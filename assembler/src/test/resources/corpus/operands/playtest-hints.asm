; What .progress and .position refuse.
.struct point
.var    across: byte
.end
.var    score: word
.var    corner: point

        .progress                               ;error argument: needs an argument
        .progress score                         ;error operand: score is an address
        .progress 5                             ;error operand: never changes
        .progress a                             ;error operand: cannot use the register a
        .position [x+1]                         ;error operand: cannot use the register x
        .position carry                         ;error operand: cannot use a flag
        .position [corner]                      ;error size: is a struct
        .position [nowhere]                     ;error unknown-name: nowhere
        .position [spr.x]                       ;error operand: not in a sprite job
        .position [me.lives]                    ;error operand: not in a sprite job
        .position [hero.x]                      ;error unknown-name: hero has no field x
        .position [hero.lives] + [bat.age]      ;error operand: two kinds of job

.main
@idle:  wait
        jmp     @idle
.end

.job hero, sprite
.var    lives: byte
        .position spr.x / 16                    ;error operand: spr.x is an address
        .position [spr1.x]                      ;error operand: hero has only 1 sprite
        exit
.end

.job bat, sprite
.var    age: byte
        exit
.end
