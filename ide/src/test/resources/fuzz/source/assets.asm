.palette p, $E03050, at = 3
.palette q, "a.png"
.tiles s, "a.png", size = 16, at = 200
.tiles t, palette = p
.repeat 8
.pixels "11111111"
.end
.end
.palettemap pm, s
.data d1
.map m, "a.csv", s, base = s - 1
.incbin "a.csv", 1, 2
.end
.wave w, "8CFC"
.envelope e, "15..0"
.tune u, "@w c d", "@e e"
.effect v, "c", priority = 2
.main
@l: mov x, m.width + s.step + t.palette
jmp @l
.end
