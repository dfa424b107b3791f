.macro  inner n
        mov     a, 255 + n
.end
.macro  outer n
        inner   n
.end
LIMIT = 1
LIMIT = 2
