; Input n is sampled as frame n begins, and stays for the frame.
;! frames 20
;! input 0 up
;! input 1 down a p2.left
;! input 2 left b p2.up p2.select
;! input 3 right x coin
;! input 4 y start dip=$81
;! input 6 select
;! input 7 dip=2

        .include "../check.inc"

.macro  expect_input first, second, coin, switches
        expect_word [PAD1], first
        expect_word [PAD2], second
        expect_byte [COIN], coin
        expect_byte [DIP], switches
.end

.main
        expect_input $001, 0, 0, 0
        await_line 250
        expect_input $001, 0, 0, 0
        wait
        expect_input $012, $004, 0, 0
        wait
        expect_input $024, $201, 0, 0
        wait
        expect_input $048, 0, 1, 0
        wait
        expect_input $180, 0, 0, $81
        wait
        expect_input $180, 0, 0, $81
        wait
        expect_input $200, 0, 0, $81
        wait
        expect_input 0, 0, 0, 2
        pass
.end
