; Nothing need follow a branch that is always taken.
.macro  pair name, one, other
.job    name, sprite
@again: yield
        cmp     [spr.x], 5
        one     @again
        other   @again
.end
.end

        pair    equal, beq, bne
        pair    carry, bcs, bcc
        pair    higher, bhi, bls
        pair    less, blt, bge
        pair    greater, ble, bgt
        pair    sign, bmi, bpl
        pair    overflow, bvc, bvs

.job    three_ways, sprite
@again: yield
        cmp     [spr.x], 5
        blo     @again
        beq     @again
        mov     [spr.y], 0
        bhi     @again
.end

.job    set_carry, resident
@again: yield
        sec
        bcs     @again
        .text   "DATA"
.end

.job    cleared, resident
@again: yield
        clc
        bcs     @never
        xor     a, a
        beq     @again
@never: push    a
.end

.job    not_opposite, sprite
@again: yield
        cmp     [spr.x], 5
        blt     @again
        bgt     @again                  ;error stack: runs into its .end
.end

.job    flags_change, sprite
@again: yield
        test    [spr.x]
        beq     @again
        dec     [spr.x]
        bne     @again                  ;error stack: runs into its .end
.end

.job    other_way_in, sprite
@again: yield
        test    [spr.y]
        beq     @last
        test    [spr.x]
        beq     @again
@last:  bne     @again                  ;error stack: runs into its .end
.end

.job    spins, sprite
@again: inc     [spr.x]
        beq     @again
        bne     @again                  ;error no-yield: has no exit
.end

.main
@frame: wait
        dispatch
        jmp     @frame
.end
