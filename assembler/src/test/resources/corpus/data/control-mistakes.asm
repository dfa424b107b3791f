        .control PAD_A, "jump"
        .control PAD_A, "jump"                  ;error duplicate: already given
        .control PAD_B                          ;error argument: needs more arguments
        .control PAD_B, " "                     ;error argument: cannot be blank
        .control PAD_B, 5                       ;error argument: expected a string
        .control "fire", PAD_B                  ;error argument: the buttons come before the name
        .control PAD2, "fire"                   ;error value: expected a button
        .control PAD_A & PAD_B, "fire"          ;error value: expected a button
        .control PAD_B | 1024, "fire"           ;error value: but found 1024
        .control PAD_B, "fire", player = 3      ;error range: player 1, 2 or both
        .control PAD_B, "fire", pad = 2         ;error argument: has no option pad
        .control none                           ;error duplicate: cannot stand with
.main
.end
