; What one job does to others counts at once, but nobody joins a pass that has begun.
;! each BY_KIND = 0, 1

        .include "jobs.inc"

.job    boss, resident, id = 0
        mark    $B
        yield
        mark    $B
        kill    16                          ; its turn is still to come
        spawn_tagged minion, 4              ; into the slot just freed
        become  minion, 17                  ; its turn is still to come too
        spawn_tagged minion, 5
        spawn_tagged minion, 6
        kill    a                           ; cancelled before it starts
        mark_each_turn $C
.end

.job    minion, sprite, id = 1
.use    tagged
        mark_each_turn [me.tag]
.end

.main
        spawn   boss
        spawn_tagged minion, 1
        spawn_tagged minion, 2
        spawn_tagged minion, 3
        dispatch
        expect_trail $B123
        dispatch
        expect_trail $BC3
        dispatch
        expect_order $C4235, $C3425
        pass
.end
