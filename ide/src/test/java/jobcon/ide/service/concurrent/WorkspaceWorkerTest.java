package jobcon.ide.service.concurrent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class WorkspaceWorkerTest {
    @Test
    void cancellingInterruptsTheWorkButNotTheNext() throws Exception {
        CountDownLatch started = new CountDownLatch(1);
        try (WorkspaceWorker worker = new WorkspaceWorker("test", Runnable::run)) {
            CompletableFuture<String> endless = worker.call(() -> {
                started.countDown();
                while (!Thread.currentThread().isInterrupted()) {
                    LockSupport.park();
                }
                return "interrupted";
            });
            CompletableFuture<Boolean> next = worker.call(Thread::interrupted);
            started.await();
            endless.cancel(true);
            assertThat(next.get(1, TimeUnit.MINUTES)).isFalse();
        }
    }
}
