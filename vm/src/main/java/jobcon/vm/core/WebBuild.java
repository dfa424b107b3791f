package jobcon.vm.core;

import org.teavm.interop.PlatformMarker;

/** Lets TeaVM leave out of the web page the code that only a JVM uses. */
final class WebBuild {
    private WebBuild() {}

    /** TeaVM replaces each call with true. */
    @PlatformMarker
    static boolean isRunning() {
        return false;
    }
}
