SPEED = 1.5
DRAG  = 0.5
SLOW  = SPEED * DRAG                    ;warning fixed-point: mulq
.macro  ratio m, n
        .word   m / n                   ;warning fixed-point: divq
.end

        .assert 3.0 / 2.0 == 1          ;warning fixed-point: 256 times too small: write divq(m, n)
        .assert 0.5 * 0.5 == 64.0       ;warning fixed-point: 256 times too large: write mulq(m, n)
        .assert -(SPEED + 1.0) * (2 * DRAG) / 2 + 1     ;warning fixed-point: mulq
        .assert sin(64) * max(SPEED, 0)                 ;warning fixed-point: mulq
        ratio   SPEED, 0.25

        .assert 1.5 * 2 == 3.0 && 3.0 / 2 == 1.5
        .assert mulq(0.5, 0.5) == 0.25 && mulq(-1.5, 2.0) == -3.0 && mulq(-1, 0.5) == -1
        .assert divq(3.0, 2.0) == 1.5 && divq(-1.0, 3.0) == -85
        .assert raw(3.0) / 0.5 == 6 && raw(0.5 * 0.5) == 64.0
        .assert SPEED * DRAG / 256 == 0.75 && SPEED * DRAG >> 8 == 0.75 && SPEED * cos(0) / 1.0 == 1.5
        .assert 3.0 * 256 / 2.0 == 1.5 && (3.0 << 8) / 2.0 == 1.5
        .assert hi(SPEED) * DRAG == 0.5

.main
        mov     x, DRAG * DRAG          ;warning fixed-point: mulq
.end
