/**
 * The frame loop that every front end and replay uses, {@link jobcon.vm.engine.FrameDriver}, and the real-time pacing
 * of frames and audio. TeaVM compiles this package for the web page, so it has no threads, files or AWT.
 */
@NullMarked
package jobcon.vm.engine;

import org.jspecify.annotations.NullMarked;
