package jobcon.vm.capture;

import java.io.IOException;

/** Streams frames to a file in one format, buffering only a few. */
interface CaptureEncoder {
    /** The encoder may retain the arrays. */
    void add(int[] pixels, short[] samples) throws IOException;

    /** Completes the file. Requires at least one frame. */
    void finish() throws IOException;
}
