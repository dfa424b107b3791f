; Hints for a playtest. Right takes a step, and the third step fails a check if the first switch is on.
.var    steps: byte
.var    debt:  signed word

        .progress [steps], -[debt]
        .progress [walker.strides] > 1

.job    walker, sprite
.var    strides: byte
        .position [spr.x] / 16, [me.strides]
        loop
            yield until [PAD1] & PAD_RIGHT
            inc     [steps] if [steps] < 3
            mov     [me.strides], [steps]
            add     [spr.x], 16
            mov     [debt], -1
            check   [steps] < 3 || !([DIP] & 1), "a step too far"
            yield
        end
.end

.main
        spawn   walker
        loop
            wait
            dispatch
        end
.end
