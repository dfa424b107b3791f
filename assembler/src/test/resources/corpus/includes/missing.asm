        .include "absent.asm"           ;error file: cannot find absent.asm
        .include "std/../secret.asm"    ;error file: the standard library has no file
        .include "parts"                ;error file: it is a folder
.main
        call    from_the_missing_file
.end
