.var    _all: byte[8192]
.var    _kept: byte[256], saved         ;note saveid: with no .saveid or .title
.main
        .fill   40960
.end
