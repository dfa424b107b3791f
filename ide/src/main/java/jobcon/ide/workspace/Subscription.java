package jobcon.ide.workspace;

/** A listener's hold on what it listens to. One that lives as long as its source need not keep this. */
@FunctionalInterface
public interface Subscription {
    void cancel();
}
