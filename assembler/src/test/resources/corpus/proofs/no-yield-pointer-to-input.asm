; Once an instruction names the address of input, any pointer may read it, but nothing else may.
.var    flag: byte

.job    reader, sprite
.var    own: byte
        mov     x, $5F00                ; PAD1
        push.b  0
@input: test.b  [x]
        bne     @input
@ram:   test    [flag]
        bne     @ram                    ;error no-yield: nothing in it can change
@own:   test    [me.own]
        bne     @own                    ;error no-yield: nothing in it can change
@stack: test.b  [sp]
        bne     @stack                  ;error no-yield: nothing in it can change
@slot:  test    [me.slot]
        bne     @slot                   ;error no-yield: nothing in it can change
        exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
