; Runs the job `hero`, which every idiom defines.

.var    result: word                    ; an idiom ends by leaving 42 here

.main
        spawn   hero
@frame: wait
        dispatch
        jmp     @frame
.end
