package jobcon.vm.capture;

import java.io.IOException;

/** Writes frames in one format, holding back no more than a few. */
interface Encoder {
    /** It may keep the arrays. */
    void add(int[] pixels, short[] samples) throws IOException;

    /** After at least one frame. */
    void finish() throws IOException;
}
