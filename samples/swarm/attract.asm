; Between games: the title, a roll call of the foes, and a game that plays itself.

PROMPT_ROW  = 28
PAGE_TIME   = 8 * SECOND
DEMO_TIME   = 24 * SECOND
DEMO_WAVE   = 2
PARADE_Y    = 102
ROLL_CALL_X = 56

title_page:
        line    8, 16, GOLD, "ARROWS"
        line    17, 16, WHITE, "MOVE"
        line    8, 18, GOLD, "Z"
        line    17, 18, WHITE, "FIRE"
        line    8, 20, GOLD, "5"
        line    17, 20, WHITE, "COIN"
        line    8, 22, GOLD, "ENTER"
        line    17, 22, WHITE, "START"
        end_page

roll_call_page:
        line    4, 4, SKY, "FLYING FOES COUNT DOUBLE"
        line    11, 7, WHITE, "DRONE       50"
        line    11, 10, WHITE, "WASP        80"
        line    11, 13, WHITE, "MOTH       100"
        line    11, 16, WHITE, "BEETLE     150"
        line    11, 20, GOLD, "BRINGS A GIFT"
        line    11, 23, GOLD, "SPILL NO HONEY"
        end_page

coin_prompt:
        line    4, PROMPT_ROW, GOLD, "PRESS 5 TO INSERT A COIN"
        end_page

start_prompt:
        line    6, PROMPT_ROW, WHITE, "PRESS ENTER TO START"
        end_page

; Runs the show until someone pays and presses start.
.job    front_door, resident
        call    restart_show
@coin:  yield
        test    [credits]
        beq     @coin
        call    restart_show
@start: test    [PAD1], PAD_START
        bne     @play
        yield
        jmp     @start
@play:  dec     [credits]
        kill    group ATTRACT
        become  game
.end

.proc   restart_show
        kill    group ATTRACT
        spawn   sideshow
        spawn   prompt
        ret
.end

.job    prompt, resident, group = ATTRACT
@blink: mov     x, coin_prompt
        test    [credits]
        beq     @show
        mov     x, start_prompt
@show:  call    print_page
        sleep   3 * SECOND / 4
        erase_rows PROMPT_ROW, 1
        sleep   SECOND / 4
        jmp     @blink
.end

; Puts a sprite beside a row of text, changing between a sheet's first picture and another.
.macro  exhibit row, sheet, other
        spawn   model
        mov     [y+spr.x], ROLL_CALL_X
        mov     [y+spr.y], 8 * row
        mov     [y+spr.tile], sheet
        mov     [y+spr.palette], sheet.palette
        mov     [y+spr.size], sheet.size
        mov     [x+model.other_tile], sheet + other * sheet.step
.end

.job    model, sprite
.var    other_tile: word
@pose:  sleep   FLAP_TIME
        xchg    [spr.tile], [me.other_tile]
        jmp     @pose
.end

.job    sideshow, resident, group = ATTRACT
@again: call    clear_stage
        show_picture LAYER1, (COLUMNS - LOGO_WIDTH) / 2, 4, logo_art, LOGO_WIDTH
        show    title_page
        spawn   parade
        sleep   PAGE_TIME

        call    clear_stage
        show    roll_call_page
        exhibit 7, drone_art, POSES
        exhibit 10, wasp_art, POSES
        exhibit 13, moth_art, POSES
        exhibit 16, beetle_art, POSES
        exhibit 20, firefly_art, POSES
        exhibit 23, gift_art, 1
        sleep   PAGE_TIME

        call    clear_stage
        call    start_invasion
        mov     [wave], DEMO_WAVE - 1
        spawn   new_ship
        spawn   autopilot
        sleep   DEMO_TIME
        jmp     @again
.end

.macro  march_past sheet
        spawn   marcher
        mov     [x+foe.art], sheet
        mov     [x+foe.colours], sheet.palette
        sleep   SECOND / 3
.end

; Sends a line of foes under the logo, for as long as the title shows.
.job    parade, resident, group = STAGE
@again: march_past drone_art
        march_past wasp_art
        march_past moth_art
        march_past beetle_art
        jmp     @again
.end

.job    marcher, sprite
.use    foe
        mov     [spr.size], drone_art.size
        mov     [me.speed], 1.5
        start_at -16, PARADE_Y, RIGHT - 24
@weave: curve   48, 1
        curve   48, -1
        call    in_sight
        bcs     @weave
        exit
.end

; Keeps firing, and drifts under the first foe that it finds.
.job    autopilot, resident, group = STAGE
@think: mov     [stick], PAD_A
        first_of FOE
        bcs     @hold
        mov     d, [y+spr.x]
        sub     d, [ship_x]
        cmp     d, FOE_REACH
        bgt     @right
        cmp     d, -FOE_REACH
        bge     @hold
        or      [stick], PAD_LEFT
        jmp     @hold
@right: or      [stick], PAD_RIGHT
@hold:  sleep   4
        jmp     @think
.end
