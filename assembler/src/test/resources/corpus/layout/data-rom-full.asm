.repeat 17
.data   @block
        .fill   65536                   ;error full: the data ROM is full
.end
.end
.main
.end
