; The 60 floors: who lives on each, what its chest holds, and the secret that brings the chest out.

        .include "entry.asm"
        .include "questions.asm"
        .include "awaits.asm"
        .include "lower.asm"
        .include "middle.asm"
        .include "upper.asm"
        .include "populate.asm"
        .include "treasure.asm"

floor_entries:
        .word   floor_1, floor_2, floor_3, floor_4, floor_5, floor_6, floor_7, floor_8, floor_9, floor_10
        .word   floor_11, floor_12, floor_13, floor_14, floor_15, floor_16, floor_17, floor_18, floor_19, floor_20
        .word   floor_21, floor_22, floor_23, floor_24, floor_25, floor_26, floor_27, floor_28, floor_29, floor_30
        .word   floor_31, floor_32, floor_33, floor_34, floor_35, floor_36, floor_37, floor_38, floor_39, floor_40
        .word   floor_41, floor_42, floor_43, floor_44, floor_45, floor_46, floor_47, floor_48, floor_49, floor_50
        .word   floor_51, floor_52, floor_53, floor_54, floor_55, floor_56, floor_57, floor_58, floor_59, floor_60
        .assert floor_entries.count == TOP_FLOOR, "every floor needs an entry"

secrets:
        .table  secret_1, secret_2, secret_3, secret_4, secret_5, secret_6
        .table  secret_7, secret_8, secret_9, secret_10, secret_11, secret_12
        .table  secret_13, secret_14, secret_15, secret_16, secret_17, secret_18
        .table  secret_19, secret_20, secret_21, secret_22, secret_23, secret_24
        .table  no_chest, secret_26, secret_27, secret_28, secret_29, secret_30
        .table  secret_31, secret_32, secret_33, secret_34, secret_35, secret_36
        .table  secret_37, secret_38, secret_39, secret_40, secret_41, secret_42
        .table  secret_43, secret_44, secret_45, secret_46, secret_47, secret_48
        .table  secret_49, secret_50, secret_51, secret_52, secret_53, secret_54
        .table  no_chest, secret_56, secret_57, secret_58, no_chest, no_chest
