package jobcon.vm.player.audio;

import java.io.IOException;

/** A device that plays 48 kHz mono samples. One thread opens and closes it, any number of times, and another writes. */
public interface AudioSink {
    /** The samples that a device should hold: 40 ms. */
    int BUFFER_SAMPLES = 1920;

    /** @throws IOException if there is no such device, with the reason in words for the user */
    void open() throws IOException;

    /**
     * Waits until the device has room for the samples. An interrupt need not end the wait.
     *
     * @throws IOException if the device has gone
     */
    void write(short[] samples) throws IOException;

    /** Also ends a write that is waiting. Does nothing if the device is not open. */
    void close();
}
