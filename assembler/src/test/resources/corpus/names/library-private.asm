        .include "std/sound.asm"
.struct own
.var    field: byte
.end
        .assert defined(own.field) && !defined(own.absent) && !defined(play_sound) && !defined(_VOICES)
.main
        call    _claim                  ;error unknown-name: _claim
        _pitch  440000, 4               ;error unknown-name: _pitch
.end
