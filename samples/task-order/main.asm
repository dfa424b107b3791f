; With `.order kind`, 66 kinds of job take turns by id and then by age; their lists are drawn as they change.

        .title  "Task order"
        .order  kind
        .control PAD_A, "fill the slots"
        .include "std/random.asm"
        .include "std/text.asm"

.enum   GREY = 2, SLATE, CYAN = 7, GREEN = 9, YELLOW, ORANGE    ; default palettes
KINDS       = 66
RESIDENTS   = 12                        ; the first kinds. The rest are sprite jobs
SLOTS       = 80
BIRTH_RATE  = 40                        ; chances in 256, at each turn
DEATH_RATE  = 85
PASS_FRAMES = 30                        ; slow motion, so that jobs can be seen on standby
SPAWN_LINES = 1000                      ; the timer's period: about 3.5 frames
STOPWATCH   = 7                         ; the cycles of push [CYCLE]
TOP_ROW     = 5                         ; of the table
ROWS        = 22
WIDTH       = 10                        ; of a kind's place in the table
SHOWN       = WIDTH - 4                 ; jobs that fit there

; Racy, since a job that does not fit in its list ends before its name has been read.
.var    letters:    byte[SLOTS], racy   ; jobs are named from A to Z, in order of birth
.var    births:     word
.var    alive:      byte
.var    spawn_cost: word                ; in cycles

.main
        call    draw_scene
        mov     [TIMER], SPAWN_LINES
        loop
            wait
            mov     d, [FRAME]
            mod     d, PASS_FRAMES
            dispatch if zero
            call    draw_lists
        end
.end

.interrupt timer
        random_between 0, KINDS - 1
        call    give_birth
        reti
.end

; Starts a job, times that, and names it.
; In: b = its kind
.proc   give_birth
        push    [CYCLE]
        spawn   b
        mov     x, [CYCLE]
        pop     y
        ret if carry                    ; no slot was free
        sub     x, y
        sub     x, STOPWATCH
        mov     [spawn_cost], x
        mov     x, [births]
        mod     x, sizeof(alphabet)
        mov     [letters+a], [x+alphabet]
        inc     [births]
        inc     [alive]
        ret
.end

alphabet: .text "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

; What every job does. Now and then it has a child of its own kind, or ends.
.proc   live
        loop
            lucky   BIRTH_RATE
            if carry
                mov     b, [me.kind]
                call    give_birth
            end
            yield
            continue if [PAD1] & PAD_A
            lucky   DEATH_RATE
            break if carry
        end
        dec     [alive]
        exit
.end

.repeat RESIDENTS, kind
.job    @worker, resident, id = kind
        jmp     live
.end
.end

.repeat KINDS - RESIDENTS, kind
.job    @worker, sprite, id = RESIDENTS + kind
        jmp     live
.end
.end

; In: b = a kind
; Out: y = its place in the table
.proc   locate_kind
        push    d
        mov     a, b
        div     a, ROWS
        mul     a, WIDTH
        add     a, 2
        mod     b, ROWS
        add     b, TOP_ROW
        call    text_locate
        pop     d
        ret
.end

; Writes the names of the jobs in a list, as far as there is room.
; In: a = the slot at its head, x = the cells left, y = the cell
.proc   draw_list
        while a != NO_SLOT && x != 0
            dec     x
            mov     b, [letters+a]
            call    text_char
            mov     [JOB_SELECT], a
            mov     a, [JOB_NEXT]
        end
        ret
.end

.proc   draw_lists
        mov     [KIND_SELECT], 0
        loop
            mov     b, [KIND_SELECT]
            call    locate_kind
            add     y, 3 * CELL_SIZE
            fill    y, 0, SHOWN * CELL_SIZE
            mov     x, SHOWN
            mov     [text_ink], GREEN
            mov     a, [KIND_ACTIVE_HEAD]
            call    draw_list
            mov     [text_ink], ORANGE
            mov     a, [KIND_STANDBY_HEAD]
            call    draw_list
            inc     [KIND_SELECT]
        until [KIND_SELECT] == KINDS
        print_byte 2, 28, [alive], 2
        print_number 21, 28, [spawn_cost], 2
        ret
.end

.proc   draw_scene
        mov     [BACKDROP], rgb(16, 24, 32)
        print_centred 1, "BY KIND, THEN OLDEST FIRST", YELLOW
        print   6, 3, "KIND", SLATE
        print   11, 3, "ACTIVE", GREEN
        print   18, 3, "STANDBY", ORANGE
        print   5, 28, "JOBS", CYAN
        print   14, 28, "SPAWN:    CYCLES", CYAN
        print_centred 30, "THE BUTTON FILLS EVERY SLOT", GREY
        mov     [text_ink], SLATE
        mov     b, 0
        loop
            call    locate_kind
            push    b
            movu    x, b
            mov     d, '0' << 8 | 2
            call    text_number
            pop     b
            inc     b
        until b == KINDS
        ret
.end
