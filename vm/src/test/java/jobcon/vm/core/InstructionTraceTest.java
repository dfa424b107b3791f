package jobcon.vm.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstructionTraceTest {
    @ParameterizedTest
    @ValueSource(ints = {0, Machine.NEVER_TRANSLATE})
    void aRetFromASystemProcInRamIsFollowedByTheJobsStack(int threshold) {
        Machine machine = new Machine(Programs.unproved("""
                .proc   service, system
                        ret
                .end
                .job    worker, resident
                @again: call    service
                        jmp     @again
                .end
                .main
                        mov     sp, $1000
                        spawn   worker
                        dispatch
                .end
                """));
        machine.setTranslationThreshold(threshold);
        DebugPort port = machine.debugPort();
        List<Integer> afterRet = new ArrayList<>();
        port.traceInBatches(InstructionTrace.Detail.VALUES);
        port.attach(new ExecutionProbe() {
            @Override
            public void ran(InstructionTrace batch) {
                for (int i = 0; i < batch.size(); i++) {
                    if (port.operationAt(batch.pc(i)) == Operation.RET) {
                        afterRet.add(batch.sp(i + 1));
                    }
                }
            }
        });

        machine.runTo(FrameInput.NONE, 500);

        assertThat(afterRet)
                .isNotEmpty()
                .allSatisfy(sp -> assertThat(sp).isBetween(MemoryMap.JOB_STACKS, MemoryMap.JOB_SPS));
    }
}
