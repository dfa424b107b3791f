; What is wrong inside a library macro is reported at each call.
        .include "std/monitor.asm"
        .include "std/random.asm"
.var    stack: byte[40]
.main
        stop_thread 8                           ;error assert: stop_thread: there is no thread 8
        stop_thread 8                           ;error assert: stop_thread: there is no thread 8
        stop_thread 100_000                     ;error assert: there is no thread
        start_thread 1, 100_000, stack          ;error range: start_thread cannot take 100_000 as its entry
        random_between [nowhere], 3             ;error unknown-name: nowhere
        unless_lucky 3, @missing                ;error unknown-name: @missing
.end
