; A file for each family of foes.

        .include "spells.asm"
        .include "slimes.asm"
        .include "magicians.asm"
        .include "ghosts.asm"
        .include "wisps.asm"
        .include "knights.asm"
        .include "ropers.asm"
        .include "dragons.asm"
        .include "impostor.asm"
        .include "herald.asm"
        .include "demon.asm"
        .include "shrine.asm"
