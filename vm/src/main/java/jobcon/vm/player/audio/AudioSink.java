package jobcon.vm.player.audio;

import java.io.IOException;

/** A device that plays 48 kHz mono samples. One thread opens and closes it, any number of times, and another writes. */
public interface AudioSink {
    /** The device's buffer size: 40 ms. */
    int BUFFER_SAMPLES = 1920;

    /** @throws IOException if there is no such device, with the reason in words for the user */
    void open() throws IOException;

    /**
     * Blocks until the device has room for the samples. It may ignore interrupts.
     *
     * @throws IOException if the device was disconnected
     */
    void write(short[] samples) throws IOException;

    /** Also unblocks a pending write. Does nothing if the device is not open. */
    void close();
}
