; The sound driver runs in the VBlank handler, so the test mode has it too.

        .music  "tunes.mml"
        .music  "effects.mml"
