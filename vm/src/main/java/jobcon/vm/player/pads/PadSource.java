package jobcon.vm.player.pads;

import java.io.IOException;
import java.util.List;

/** The system's gamepads. One thread opens it and reads it. */
interface PadSource {
    /** @throws IOException with the reason, in a few words */
    void open() throws IOException;

    /** Each gamepad that is plugged in now. */
    List<Reading> read();
}
