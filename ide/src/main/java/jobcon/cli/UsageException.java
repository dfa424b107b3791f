package jobcon.cli;

/** Options that are each well formed, but make no sense together. */
final class UsageException extends RuntimeException {
    UsageException(String message) {
        super(message);
    }
}
