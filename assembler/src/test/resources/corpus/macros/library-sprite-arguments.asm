        .include "std/animation.asm"
        .include "std/box.asm"
        .include "std/sound.asm"
.tiles  art
.repeat 3 * 8
        .pixels "11111111"
.end
.end
.data   far
        .effect beep, "a"
away:   pose    art, 0, 1
        pose_goto away                  ;error assert: data ROM
.end
stuck:  pose_goto stuck                 ;error assert: goes to itself
walk:   pose    art, b, 1               ;error assert: only constants
.job    actor, sprite
.use    box
.var    hp:   byte
.var    look: animation
        wear    art, 3                  ;error assert: is 0 to 2, not 3
        set_box 200, 0, 8, 8            ;error assert: left is -128 to 127, not 200
        play    beep                    ;error assert: data ROM
        play    [me.hp]                 ;error assert: [me.hp] is a byte
        animate away                    ;error assert: data ROM
        animate_step [me.hp], walk      ;error assert: [me.hp] is no animation
        animate_step [me.look], a       ;error assert: a is a byte
        flicker [spr.tile], art, 2, 4   ;error assert: no picture after 2
        flicker [spr.tile], art, 0, b   ;error assert: frames is a constant
        flicker spr.tile, art, 0, 4     ;error assert: a place to write
        flicker [me.hp], art, b, 4      ;error assert: [me.hp] is a byte
        exit
.end
.main
@idle:  wait
        jmp     @idle
.end
