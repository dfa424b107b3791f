package jobcon.vm.debug;

import java.util.Optional;

/**
 * The result of a watch expression.
 *
 * @param number what a byte or a word holds, unsigned; the address of an array or a struct
 * @param location present if the expression names a place
 */
public record Value(int number, Optional<Location> location) {}
