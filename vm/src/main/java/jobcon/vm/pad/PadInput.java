package jobcon.vm.pad;

/** Something on a gamepad that can be pressed: a {@link PadButton}, or a {@link JoystickInput}. */
public interface PadInput {
    /** Its name in a settings file. */
    String name();
}
