package jobcon.ide.service.concurrent;

/** A handle that unregisters a listener. A listener that lives as long as its source can ignore the handle. */
@FunctionalInterface
public interface Subscription {
    void cancel();
}
