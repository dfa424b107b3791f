; Chance.

; Branches in all but `chances` of 256 cases. Changes a.
.macro  unless_lucky chances, target
        mov.b   a, [RANDOM]
        cmp     a, chances
        bhs     target
.end

; Sets a word to a number from `least` to `most`.
.macro  random_between place, least, most
        mov     place, [RANDOM]
        mod     place, most - least + 1
        add     place, least
.end
