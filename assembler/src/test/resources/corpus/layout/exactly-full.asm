.var    _all: byte[8192]
.var    _kept: byte[256], saved
.main
        .fill   40960
.end
