package jobcon.vm.pad;

/** A digital input of a gamepad: a {@link PadButton} or a {@link JoystickInput}. */
public interface PadInput {
    /** Its name in a settings file. */
    String name();
}
