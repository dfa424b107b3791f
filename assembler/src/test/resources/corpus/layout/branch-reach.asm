.main
@back:  beq     @near
        .fill   127
@near:  beq     @back
@here:  bne     @far
        .fill   128
@far:
        .assert @near - @back == 2 + 127
        .assert @here - @near == 3
        .assert @far - @here == 3 + 128
.end
