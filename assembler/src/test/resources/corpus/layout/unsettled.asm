start:  .fill   1 - (end - start)       ;error value: never settles
end:
.main
.end
