.enum   way: NORTH, EAST, SOUTH
.enum   LOW = TEN, MIDDLE, HIGH
.enum   item
        SWORD
.if     way.count == 3
        SHIELD = 4, BOOTS
.end
.end
TEN = 10
.main
        .byte   SOUTH, way.EAST, HIGH, BOOTS, item.count ;rom 02 01 0C 05 03
.end
