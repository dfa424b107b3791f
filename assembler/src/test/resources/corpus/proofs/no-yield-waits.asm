; Waits for what only another job, or the player, can bring about.
        .include "std/box.asm"
        .include "std/jobs.asm"
        .include "std/text.asm"

.var    go: byte
.var    copy_of_go: byte
.var    flags: byte[8]
.var    held: word
.var    pressed: word
.var    scratch: byte
.var    target: byte

.proc   die_if_hit
.use    boss
        test    [me.hp]
        bne     @alive
        inc     [go]
        exit
@alive: ret
.end

.proc   hurt
.use    boss
        dec     [me.hp]
        jmp     die_if_hit
.end

.proc   think
        call    die_if_hit
        inc     [spr.x]
        ret
.end

.proc   count_and_poll
        inc     [scratch]
        test    [go]
        ret
.end

.proc   count_down
        dec     [scratch]
        ret
.end

.proc   read_pad
        mov     d, [held]
        not     d
        mov     [held], [PAD1]
        and     d, [held]
        mov     [pressed], d
        ret
.end

.proc   is_ready
        mov     [scratch], [go]
        and     [scratch], 3
        ret
.end

.proc   shoot
        spawn   boss
        bcs     @full
        mov     [x+boss.hp], 3
@full:  ret
.end

.proc   pause
@count: test    b
        beq     @done
        push    b
        yield
        pop     b
        dec     b
        jmp     @count
@done:  ret
.end

.proc   walk_home
@step:  cmp     [spr.x], 10
        beq     @done
        dec     [spr.x]
        yield
        jmp     @step
@done:  ret
.end

.job    boss, sprite
.var    hp: byte
@wait:  call    die_if_hit
        test    [go]
        beq     @wait                   ;error no-yield: nothing in it can change
@poll:  call    count_and_poll
        beq     @poll                   ;error no-yield: nothing in it can change
@count: call    count_down
        bne     @count
        test    [go]
        beq     @dying
@think: call    think
        jmp     @think                  ;warning no-yield: seems to change
@dying: call    hurt
        jmp     @dying
.end

.job    counts, resident
@fewer: unless_fewer boss, 1, @fewer    ;error no-yield: nothing in it can change
@state: mov     [JOB_SELECT], 16
        cmp     [JOB_STATE], STATE_FREE
        bne     @state                  ;error no-yield: nothing in it can change
@first: first_of boss
        bcc     @first                  ;error no-yield: nothing in it can change
        mov     a, 16
@find:  find    a
        bcc     @find                   ;warning no-yield: seems to change
@next:  next    boss
        bcs     @next                   ;warning no-yield: seems to change
@breed: spawn   boss
        test    [go]
        beq     @breed                  ;error no-yield: nothing in it can change
@fill:  spawn   boss
        unless_fewer boss, 5, @done
        jmp     @fill
@done:  exit
.end

.job    retries, resident
@plain: spawn   boss
        bcs     @plain                  ;warning no-yield: tries a spawn again
@slot:  spawn   boss, 20
        bcs     @slot                   ;warning no-yield: tries a spawn again
@proc:  call    shoot
        bcs     @proc                   ;warning no-yield: tries a spawn again
        mov     b, 5
@five:  spawn   boss
        bcs     @five                   ;warning no-yield: tries a spawn again
        dec     b
        bne     @five
@all:   call    shoot
        bcc     @all
        mov     b, 16
@seek:  inc     b
        spawn   boss, b
        bcs     @seek
        exit
.end

.job    input, resident
@pad:   test    [PAD1], PAD_START
        beq     @pad                    ;warning no-yield: waits for input
@coin:  test    [COIN]
        beq     @coin                   ;warning no-yield: waits for input
@edge:  call    read_pad
        test    [pressed], PAD_A
        beq     @edge                   ;warning no-yield: waits for input
@frame: cmp     [FRAME], 120
        blo     @frame                  ;warning no-yield: waits for frames
        mov     x, 1
@bits:  test    [PAD1], x
        bne     @done
        shl     x, 1
        bne     @bits
@done:  exit
.end

.job    busy, sprite
.var    own: byte
@print: print   1, 1, "WAIT"
        test    [go]
        beq     @print                  ;warning no-yield: seems to change
@own:   print_number 1, 1, 7
        test    [me.own]
        beq     @own                    ;warning no-yield: seems to change
@erase: fill    LAYER1, 0, 8
        test    [go]
        beq     @erase                  ;error no-yield: nothing in it can change
@copy:  mov     [copy_of_go], [go]
        test    [copy_of_go]
        beq     @copy                   ;warning no-yield: seems to change
@ready: call    is_ready
        beq     @ready                  ;warning no-yield: seems to change
        find    20
@other: inc     [spr.x]
        test    [x+boss.hp]
        bne     @other                  ;warning no-yield: seems to change
@scan:  mov     b, 0
@flag:  test    [flags+b]
        bne     @found
        inc     b
        cmp     b, flags.count
        blo     @flag
        jmp     @scan                   ;warning no-yield: seems to change
@found: lea     x, [target]
@point: inc.b   [x]
        test    [target]
        bne     @point
        exit
.end

.job    mine, sprite, group = 2
.use    box
@armed: mov     b, 2
        call    touching
        bcs     @armed                  ;warning no-yield: seems to change
        exit
.end

.job    pauses, sprite
@again: mov     b, 5
        call    pause
        jmp     @again
.end

.job    patrols, sprite
@again: mov     [spr.x], 100
        call    walk_home
        jmp     @again
.end

.job    meant, resident
.allow  no-yield
@pad:   test    [PAD1]
        beq     @pad
        exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
