LESS = signed 3 < 4                     ;error value: signed marks a comparison
.var    speed: byte
.main
        mov     a, signed 5             ;error value: signed marks a comparison
        mov     a, [signed speed]       ;error value: signed marks a comparison
        loop
            wait
        end
.end
