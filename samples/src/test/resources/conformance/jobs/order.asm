; The order of a pass: by slot, or by kind id and then by age.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.job    early, sprite, id = 1
.use    tagged
        mark_each_turn [me.tag]
.end

.job    middle, resident, id = 100
        mark_each_turn $A
.end

.job    late, sprite, id = 255
.use    tagged
        mark_each_turn [me.tag]
.end

.main
        dispatch
        expect_trail 0
        spawn_tagged late, 1                ; slot 16
        spawn_tagged early, 2               ; slot 17
        spawn_tagged early, 3               ; slot 18
        spawn   middle                      ; slot 0
        dispatch
        expect_order $A123, $23A1

        ; The youngest is last of its kind, whatever its slot.
        kill    17
        spawn_tagged early, 4               ; slot 17
        dispatch
        expect_order $A143, $34A1

        ; A job that becomes a kind is its youngest, even if it had that kind already.
        become  early, 18
        dispatch
        expect_order $A143, $43A1
        become  early, 16
        dispatch
        expect_order $A143, $431A
        pass
.end
