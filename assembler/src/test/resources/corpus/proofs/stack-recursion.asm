; One error, however many jobs get there. Tail calls may go round, and main may recurse.
.proc   ping
        call    pong                    ;error stack: this recurses
        ret
.end

.proc   pong
        test    [RANDOM]
        bne     ping
        ret
.end

.proc   walk
        yield
        jmp     stand
.end

.proc   stand
        yield
        jmp     walk
.end

.job    one, resident
        call    ping
        exit
.end

.job    two, resident
        call    pong
        exit
.end

.job    stroller, resident
        jmp     walk
.end

.main
@frame: call    ping
        jmp     @frame
.end
