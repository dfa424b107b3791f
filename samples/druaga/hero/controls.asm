; Two residents turn the pad of whoever is playing into a four-way lever and a button.

.var    lever:       byte               ; the way that the player holds the lever, or NO_WAY
.var    other_lever: byte               ; on a diagonal, the way that he pressed first; otherwise NO_WAY
.var    button:      byte               ; not 0 while he holds the sword button
.var    button_hit:  byte               ; not 0 in the frame in which he presses it

lever_bits:
        .byte   PAD_UP, PAD_RIGHT, PAD_DOWN, PAD_LEFT

; Of two ways that are held, the newer wins.
.job    lever_reader, resident, id = $32
.var    @before: byte
@let_go:
        mov     [@before], 0            ; so that whatever is still held counts as new
        mov     [lever], NO_WAY
@read:  call    read_player_pad
        xchg    b, [@before]
        not     b
        and     b, [@before]
        call    way_among
        bcs     @no_news
        mov     [lever], a
@no_news:
        mov     [other_lever], NO_WAY
        mov     a, [lever]
        cmp     a, NO_WAY
        beq     @done
        mov     b, [@before]
        test    b, [lever_bits+a]
        beq     @let_go
        xor     b, [lever_bits+a]
        call    way_among
        mov     [other_lever], a
@done:  yield
        jmp     @read
.end

.job    button_reader, resident, id = $33
@read:  call    read_player_pad
        and     b, PAD_A
        mov     [button_hit], [button]
        not     [button_hit]
        and     [button_hit], b
        mov     [button], b
        yield
        jmp     @read
.end

; Out: d = the buttons that the player holds. The second player may use either pad
; Changes: d
.proc   read_player_pad, system
        mov     d, [demo_pad]
        test    [demo]
        bne     @done
        mov     d, [pad1.held]
        test    [turn]
        beq     @done
        or      d, [pad2.held]
@done:  ret
.end

; In: b = buttons
; Out: C is clear if a direction is among them; a = its way, or NO_WAY
; Changes: a
.proc   way_among, system
        mov     a, way.count - 1
@try:   test    b, [lever_bits+a]
        bne     @found
        dec     a
        bpl     @try
        sec
        ret
@found: clc
        ret
.end
