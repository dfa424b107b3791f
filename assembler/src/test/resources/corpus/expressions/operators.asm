.main
        .assert 1 + 2 * 3 == 7 && (1 + 2) * 3 == 9 && 10 - 3 - 2 == 5
        .assert 1 << 2 + 1 == 8 && (1 | 2 ^ 3 & 4) == 3 && (6 & 2 == 2) == 0
        .assert -7 / 2 == -3 && -7 % 2 == -1 && -8 >> 1 == -4
        .assert ~0 == -1 && !5 == 0 && $FFFFFFFFFFFFFFFF == -1 && 1 << 40 > 0
        .assert (0 ? 1 : 0 ? 2 : 3) == 3
        .assert 1 || 1 / 0
        .assert lo($1234) == $34 && hi($123456) == $34 && abs(-3) == 3
        .assert min(3, 1, 2) == 1 && max(3, 1, 4) == 4
        .assert sin(64) == 256 && sin(32) == 181 && cos(128) == -256 && sin(-64) == -256
        .assert atan(0, 1) == 0 && atan(1, 0) == 64 && atan(-1, -1) == 160 && atan(0, 0) == 0
        .assert rgb(255, 0, 8) == $7C01
        .assert !defined(PAD1) && !defined(ABSENT)
.end
