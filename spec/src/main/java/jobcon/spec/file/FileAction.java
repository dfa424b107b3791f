package jobcon.spec.file;

/** Work on a user's files, which fails with a message that is ready to show. */
public interface FileAction {
    void run() throws FileException;
}
