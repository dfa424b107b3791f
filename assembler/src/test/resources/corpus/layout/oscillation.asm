; Short, the operand is 64 and needs the long form. Long, it is 63 and could take the short one.
.main
@start: mov     a, 67 - (@end - @start) ;rom 02 50 59 3E 00
@end:
.end
