package jobcon.vm.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A machine that translates its code cannot be told from one that leaves every instruction to the executor. */
class TranslationProperties {
    /** {@code -Dtranslation.repeats=100} makes a long run. */
    private static final int REPEATS = Integer.getInteger("translation.repeats", 1);

    private static final int STOPS = 30;

    @Property(tries = 300, seed = "19")
    void codeAtTheEdgesOfMemory(@ForAll long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < REPEATS; i++) {
            assertAgreement(RandomCode.instructions(random), random, false);
        }
    }

    @Property(tries = 150, seed = "20")
    void loopsAndCalls(@ForAll long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < REPEATS; i++) {
            assertAgreement(RandomLoops.cartridge(random), random, false);
        }
    }

    @Property(tries = 40, seed = "21")
    void trapsThatComeAndGo(@ForAll long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < REPEATS; i++) {
            assertAgreement(RandomLoops.cartridge(random), random, true);
        }
    }

    @Property(tries = 60, seed = "22")
    void guardedTraps(@ForAll long seed) {
        Random random = new Random(seed);
        Cartridge cartridge = RandomLoops.cartridge(random);
        Register register = List.of(Register.A, Register.B, Register.D, Register.X, Register.Y)
                .get(random.nextInt(5));
        TrapGuard guard = new TrapGuard(
                random.nextBoolean() ? List.of(register) : List.of(register, Register.B),
                random.nextInt(register.size().mask()));
        List<List<Object>> runs = new ArrayList<>();
        for (int threshold : new int[] {0, Machine.NEVER_TRANSLATE}) {
            Machine machine = new Machine(cartridge);
            machine.setTranslationThreshold(threshold);
            for (int offset = 0; offset < cartridge.program().rom().length(); offset += 3) {
                machine.debugPort().trapUnless(MemoryMap.ROM + offset, guard);
            }
            List<Object> events = new ArrayList<>();
            machine.debugPort().attach(new ExecutionProbe() {
                @Override
                public void before(int pc) {
                    if (!guard.holds(machine)) {
                        events.add(List.of(pc, machine.cycles(), machine.register(Register.F)));
                    }
                }
            });
            machine.runTo(FrameInput.NONE, 20_000);
            events.add(machine.snapshot());
            runs.add(events);
        }
        assertThat(runs.get(0)).isEqualTo(runs.get(1));
    }

    @Property(tries = 200, seed = "23")
    void aWatchReportsTheWritesThatTracingSees(@ForAll long seed) {
        Random random = new Random(seed);
        Cartridge cartridge = random.nextBoolean() ? RandomLoops.cartridge(random) : RandomCode.instructions(random);
        Machine traced = new Machine(cartridge);
        traced.debugPort().trace(true);
        List<Write> all = recordWrites(traced);
        int start = all.isEmpty() ? 0 : all.get(random.nextInt(all.size())).address();
        int end = start + 1 + random.nextInt(3);

        for (int threshold : new int[] {0, Machine.NEVER_TRANSLATE}) {
            Machine watched = new Machine(cartridge);
            watched.debugPort().watchWrites(start, end - start);
            watched.setTranslationThreshold(threshold);
            assertThat(recordWrites(watched))
                    .isEqualTo(all.stream()
                            .filter(write -> write.address() < end && write.address() + write.length() > start)
                            .toList());
            assertThat(watched.snapshot()).isEqualTo(traced.snapshot());
        }
    }

    @Property(tries = 200, seed = "24")
    void translatedCodeRecordsWhatTheInterpreterDoes(@ForAll long seed, @ForAll InstructionTrace.Detail detail) {
        Random random = new Random(seed);
        Cartridge cartridge = random.nextBoolean() ? RandomLoops.cartridge(random) : RandomCode.instructions(random);
        assertThat(trace(cartridge, detail, 0)).isEqualTo(trace(cartridge, detail, Machine.NEVER_TRANSLATE));
    }

    /** Each instruction's address and cycle, and its accesses to RAM. The executor's instructions are described alike. */
    private static List<Object> trace(Cartridge cartridge, InstructionTrace.Detail detail, int threshold) {
        Machine machine = new Machine(cartridge);
        machine.setTranslationThreshold(threshold);
        List<Object> events = new ArrayList<>();
        DebugPort port = machine.debugPort();
        port.traceInBatches(detail);
        port.attach(new ExecutionProbe() {
            @Override
            public void before(int pc) {
                if (detail == InstructionTrace.Detail.FLOW) {
                    events.add(List.of(pc, machine.cycle()));
                }
            }

            @Override
            public void writes(int address, int length) {
                if (detail == InstructionTrace.Detail.VALUES && length > 0 && address + 2 < MemoryMap.RAM_SIZE) {
                    events.add(List.of(machine.cycle(), address, machine.peekWord(address)));
                }
            }

            @Override
            public void ran(InstructionTrace batch) {
                for (int i = 0; i < batch.size(); i++) {
                    if (detail == InstructionTrace.Detail.FLOW) {
                        events.add(List.of(batch.pc(i), batch.cycle(i)));
                        continue;
                    }
                    InstructionFootprint bytes = InstructionFootprint.of(
                            port.instructionAt(batch.pc(i)).orElseThrow().instruction());
                    int pushedAt = batch.sp(i) - bytes.pushed();
                    if (bytes.firstWritten() > 0 && batch.address(i, 0) + 2 < MemoryMap.RAM_SIZE) {
                        events.add(List.of(batch.cycle(i), batch.address(i, 0), batch.wordBefore(i, 0)));
                    } else if (bytes.pushed() > 0 && pushedAt + 2 < MemoryMap.RAM_SIZE) {
                        int below = batch.belowStack(i, 2) | batch.topOfStack(i) << 16;
                        events.add(List.of(batch.cycle(i), pushedAt, below >> 8 * (2 - bytes.pushed()) & 0xFFFF));
                    }
                }
            }
        });
        machine.runTo(FrameInput.NONE, 20_000);
        events.add(machine.snapshot());
        return events;
    }

    private record Write(long cycle, int address, int length) {}

    private static List<Write> recordWrites(Machine machine) {
        List<Write> writes = new ArrayList<>();
        machine.debugPort().attach(new ExecutionProbe() {
            @Override
            public void writes(int address, int length) {
                if (length > 0) {
                    writes.add(new Write(machine.cycles(), address, length));
                }
            }
        });
        machine.runTo(FrameInput.NONE, 20_000);
        return writes;
    }

    /** Stops both machines at random cycles, and sometimes rewinds them. */
    private static void assertAgreement(Cartridge cartridge, Random random, boolean withTraps) {
        Machine translated = new Machine(cartridge);
        translated.setTranslationThreshold(random.nextBoolean() ? 0 : 64 + random.nextInt(20));
        Machine reference = new Machine(cartridge);
        reference.debugPort().trace(true);
        List<String> hits = recordTraps(translated, false);
        List<String> expectedHits = recordTraps(reference, true);
        Snapshot earlier = reference.snapshot();
        for (int stop = 0; stop < STOPS; stop++) {
            for (int n = withTraps ? 4 : 0; n > 0; n--) {
                int address =
                        MemoryMap.ROM + random.nextInt(cartridge.program().rom().length());
                boolean on = !reference.debugPort().isTrapped(address);
                translated.debugPort().trap(address, on);
                reference.debugPort().trap(address, on);
            }
            FrameInput input = new FrameInput(0, 0, false, 0, reference.fault().isPresent());
            int cycle = reference.cycle() + 1 + random.nextInt(1 << random.nextInt(16));

            assertThat(translated.runTo(input, cycle)).isEqualTo(reference.runTo(input, cycle));
            assertThat(translated.fault()).isEqualTo(reference.fault());
            assertThat(translated.snapshot()).isEqualTo(reference.snapshot());
            if (random.nextInt(10) == 0) {
                Snapshot present = reference.snapshot();
                translated.restore(earlier);
                reference.restore(earlier);
                earlier = present;
            }
        }
        assertThat(hits).isEqualTo(expectedHits);
    }

    private static List<String> recordTraps(Machine machine, boolean traced) {
        List<String> hits = new ArrayList<>();
        DebugPort port = machine.debugPort();
        port.attach(new ExecutionProbe() {
            @Override
            public void before(int pc) {
                if (!traced || port.isTrapped(pc)) {
                    hits.add(pc + " at " + machine.cycles());
                }
            }
        });
        return hits;
    }
}
