; The stack carries a value, good or lost, byte by byte.
.var    out: word

.proc   store_argument
        mov.w   [out], [sp+2]
        ret
.end

.proc   store_deepest
        mov.b   [out], [sp+15]
        ret
.end

.proc   result_from_x
        mov     [sp+2], x
        ret
.end

.proc   lost_result
        yield
        mov     [sp+2], b
        ret
.end

.job    popped_to_memory, resident
        mov     b, 0
        push    d
        pop     [out]                   ;error lost-register: a value on the stack is lost
        push    b
        pop.b   [out]
        exit
.end

.job    through_sp, resident
        mov     x, 0
        push.w  0
        push.w  0
        mov     [sp+2], y
        mov     [sp], x
        mov     d, [sp]
        mov     [out], d
        mov     d, [sp+2]
        mov     [out], d                ;error lost-register: d is lost
        exit
.end

.job    halves, resident
        mov     a, 0
        push    d
        inc.b   [sp+1]
        mov     b, [sp+1]
        inc     b
        inc.w   [sp]                    ;error lost-register: a value on the stack is lost
        exit
.end

.job    high_half, resident
        mov     b, 0
        push    d
        test.b  [sp]
        test.w  [sp]                    ;error lost-register: a value on the stack is lost
        exit
.end

.job    overwritten, resident
        push    x
        push    y
        mov.w   [sp+2], 1
        movu    [sp], 1
        pop     [out]
        pop     [out]
        exit
.end

.job    copied_on_the_stack, resident
        push    x
        push.w  0
        push.w  [sp+2]
        pop     y
        inc     y                       ;error lost-register: y is lost
        push.w  [sp]
        pop     y
        inc     y
        exit
.end

.job    swapped, resident
        mov     x, 0
        xchg    x, y
        mov     [out], y
        mov     [out], x                ;error lost-register: x is lost
        exit
.end

.job    swapped_with_the_stack, resident
        push.b  0
        xchg    [sp], a
        inc     a
        pop     b
        inc     b                       ;error lost-register: b is lost
        exit
.end

.job    swapped_with_memory, resident
        xchg    x, [out]                ;error lost-register: x is lost
        exit
.end

.job    copier, resident
        mov     x, y                    ;error lost-register: y is lost
        mov     a, f
        exit
.end

.job    arguments, resident
        push.w  0
        call    store_argument
        push    x
        call    store_argument          ;error lost-register: store_argument needs a value on the stack
        exit
.end

.job    deepest_argument, resident
        push    a
.repeat 13
        push.b  0
.end
        call    store_deepest           ;error lost-register: store_deepest needs a value on the stack
        exit
.end

.job    results, resident
        push.w  0
        call    result_from_x
        pop     y
        inc     y                       ;error lost-register: y is lost
        mov     x, 0
        push    d
        call    result_from_x
        pop     [out]
        push.b  0
        call    lost_result
        pop     a
        inc     a                       ;error lost-register: a is lost
        exit
.end

.job    lost_on_one_way, resident
        push.b  0
        push.b  0
        test    [out]
        beq     @join
        mov     [sp+1], a
@join:  pop     b
        inc     b
        pop     b
        inc     b                       ;error lost-register: b is lost
        exit
.end

.job    lost_on_the_other, resident
        push    a
        test    [out]
        beq     @join
        mov.b   [sp], 0
@join:  pop     b
        inc     b                       ;error lost-register: b is lost
        exit
.end

.job    one_flag_of_four, resident
        cmp     [out], 0
        push    f
        pop     a
        inc     a
        yield
        test    [out]
        clc
        push    f
        pop     a
        inc     a                       ;error lost-register: a is lost
        exit
.end

; Main may move sp: new room holds nothing lost, and what lay under it stays.
.main
@frame: dispatch
        push    x
        sub     sp, 2
        pop     [out]
        push    y
        add     sp, 2
        push.w  0
        push    y
        lea     sp, [sp+2]
        pop     [out]
        pop     [out]                   ;error lost-register: a value on the stack is lost
        jmp     @frame
.end
