; A test can change if the loop may write what it reads, or if the machine does.
.var    flag: byte

.proc   count_down
        dec     [flag]
        ret
.end

.proc   tick
        call    count_down
        ret
.end

.proc   roll
        test.b  [RANDOM]
        ret
.end

.job    neighbours, resident
@above: inc.b   [$101]
        test.b  [$100]
        bne     @above                  ;error no-yield: nothing in it can change
@below: inc.b   [$100]
        test.b  [$101]
        bne     @below                  ;error no-yield: nothing in it can change
@half:  inc.b   [$101]
        test.w  [$100]
        bne     @half
        exit
.end

.job    indexed, resident
        mov     d, 0
@last:  inc.b   [$100+b]
        test.b  [$1FF]
        bne     @last
@past:  inc.b   [$100+b]
        test.b  [$200]
        bne     @past                   ;error no-yield: nothing in it can change
@wide:  inc.b   [$100+d]
        test.b  [$200]
        bne     @wide
        exit
.end

; None of these names the address of input, RANDOM or a clock.
.job    pointers, resident
        lea     y, [IRQ_ENABLE]
        mov     y, PAD1 - 1
        mov     a, [DIP]
        cmp     y, $5F06
        mov     x, 0
@write: inc.b   [x]
        test    [flag]
        bne     @write                  ;warning no-yield: seems to change
@read:  inc     [flag]
        test.b  [x]
        bne     @read                   ;warning no-yield: seems to change
@still: test.b  [x]
        bne     @still                  ;error no-yield: nothing in it can change
@pad:   test.b  [x+PAD1]
        bne     @pad                    ;warning no-yield: waits for input
@irq:   test.b  [x+IRQ_ENABLE]
        bne     @irq                    ;error no-yield: nothing in it can change
        exit
.end

.job    own_memory, sprite
.var    one: byte
.var    two: byte
@same:  inc     [me.two]
        test    [me.two]
        bne     @same
@other: inc     [me.two]
        test    [me.one]
        bne     @other                  ;error no-yield: nothing in it can change
@half:  inc     [me.two]
        test.w  [me+0]
        bne     @half
@apart: inc     [spr.x]
        test    [me.one]
        bne     @apart                  ;error no-yield: nothing in it can change
@field: inc     [spr.x]
        test    [spr.y]
        bne     @field                  ;error no-yield: nothing in it can change
@kind:  inc     [flag]
        test    [me.kind]
        bne     @kind                   ;error no-yield: nothing in it can change
        exit
.end

; Sprites, work areas and stacks lie from $4000 to $58FF, and any of them may be the job's own.
.job    by_address, sprite
.var    one: byte
@under: inc.b   [$3FFF]
        test    [me.one]
        bne     @under                  ;error no-yield: nothing in it can change
@first: inc.b   [$4000]
        test    [spr.y]
        bne     @first
@last:  inc.b   [$58FF]
        test    [me.one]
        bne     @last
@over:  inc.b   [$5900]
        test    [me.one]
        bne     @over                   ;error no-yield: nothing in it can change
        exit
.end

.job    devices, resident
@ram:   test.b  [PAD1-1]
        bne     @ram                    ;error no-yield: nothing in it can change
@pad:   test.b  [PAD1]
        bne     @pad                    ;warning no-yield: waits for input
@blank: test    [VBLANK]
        bne     @blank
@irq:   test    [IRQ_ENABLE]
        bne     @irq                    ;error no-yield: nothing in it can change
@walk:  inc     [JOB_SELECT]
        test    [JOB_STATE]
        bne     @walk
@stare: inc.b   [PAD1-1]
        test    [JOB_STATE]
        bne     @stare                  ;error no-yield: nothing in it can change
        exit
.end

.job    stack, resident
        push.b  9
@still: inc     [flag]
        test.b  [sp]
        bne     @still                  ;error no-yield: nothing in it can change
@count: dec.b   [sp]
        test.b  [sp]
        bne     @count
@again: pop     b
        inc     b
        push    b
        test.b  [sp]
        bne     @again
        exit
.end

.job    whole_blocks, resident
@fill:  fill    flag, 0, 1
        test    [flag]
        bne     @fill
@crowd: inc     [flag]
        spawn   stack
        bcc     @crowd
@seek:  inc     [flag]
        find    3
        bcs     @seek                   ;error no-yield: nothing in it can change
@breed: spawn   stack
        find    3
        bcs     @breed
        exit
.end

.job    callees, resident
@deep:  call    tick
        test    [flag]
        bne     @deep
@dice:  call    roll
        bne     @dice
        exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
