package jobcon.ide.debugger;

/** A watchpoint or a breakpoint at an address, which can be switched off without being forgotten. */
public record Trap<T>(T point, boolean enabled) {}
