package jobcon.cli;

/** Thrown for options that parse, but are invalid or conflict. */
final class UsageException extends RuntimeException {
    UsageException(String message) {
        super(message);
    }
}
