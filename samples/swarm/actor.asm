; What the ship, the foes and the sparks have in common.

.struct actor
.use    mover
.var    count: byte                     ; frames left of what it is doing
.end

; Gives the job a box that reaches so far each way from the middle of a sheet's pictures.
.macro  set_reach sheet, reach
        set_box sheet.size / 2 - reach, sheet.size / 2 - reach, 2 * reach, 2 * reach
.end
