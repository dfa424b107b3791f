package jobcon.vm.analysis.bounds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import jobcon.spec.debuginfo.BoundsCheck;
import jobcon.spec.debuginfo.BoundsInfo;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.Machine;
import jobcon.vm.core.TrapGuard;
import jobcon.vm.engine.Moment;
import org.jspecify.annotations.Nullable;

/**
 * A probe that reports each line's first bounds violation. It traps only the instructions that need a check, so the rest
 * of the program runs at full speed. A cartridge with no {@link BoundsInfo} is not checked.
 */
public final class BoundsChecker implements ExecutionProbe {
    private final Machine machine;
    private final DebugPort port;
    private final DebugInfo debugInfo;
    private final AccessRules rules;
    private final Consumer<BoundsViolation> listener;
    private final Set<Integer> allowedBlocks = new HashSet<>();
    private final Set<String> reported = new HashSet<>();
    /** Indexed by the offset into the ROM. */
    private final @Nullable Site[] sites;

    private record Site(Instruction instruction, List<BoundsCheck> checks, TrapGuard safe) {}

    private BoundsChecker(Machine machine, Consumer<BoundsViolation> listener) {
        this.machine = machine;
        this.listener = listener;
        port = machine.debugPort();
        debugInfo = machine.cartridge().debugInfo();
        rules = new AccessRules(machine);
        sites = new Site[machine.cartridge().program().rom().length()];
    }

    /**
     * Starts checking a machine, alongside any probe that it already has. The listener is called before the instruction
     * runs, and may {@linkplain DebugPort#stop stop} the machine.
     */
    public static void watch(Machine machine, Consumer<BoundsViolation> listener) {
        machine.cartridge().debugInfo().bounds().ifPresent(new BoundsChecker(machine, listener)::attach);
    }

    private void attach(BoundsInfo info) {
        allowedBlocks.addAll(info.allowed());
        Map<Integer, List<BoundsCheck>> checks = new HashMap<>();
        for (BoundsCheck check : info.checks()) {
            checks.computeIfAbsent(check.address(), address -> new ArrayList<>())
                    .add(check);
        }
        for (StatementSpan span : debugInfo.instructions()) {
            if (AccessRules.isBlockMove(port.operationAt(span.address()))) {
                checks.putIfAbsent(span.address(), List.of());
            }
        }
        checks.forEach((address, listed) ->
                instructionToCheck(address).ifPresent(instruction -> trapIfNeeded(address, instruction, listed)));
        port.add(this);
    }

    private Optional<Instruction> instructionToCheck(int address) {
        return port.instructionAt(address).filter(code -> !isAllowed(address)).map(DecodedInstruction::instruction);
    }

    private boolean isAllowed(int address) {
        return debugInfo
                .blockAt(address)
                .filter(block -> allowedBlocks.contains(block.start()))
                .isPresent();
    }

    private void trapIfNeeded(int address, Instruction instruction, List<BoundsCheck> listed) {
        List<BoundsCheck> checks = listed.stream()
                .filter(check -> check.operand() < instruction.operands().size()
                        && instruction.operands().get(check.operand()) instanceof Operand.Memory)
                .toList();
        TrapGuard safe = SafeIndexes.of(instruction, checks);
        if (AccessRules.isBlockMove(instruction.operation())
                || !(checks.isEmpty() || SafeIndexes.coverEveryValue(safe))) {
            sites[address - MemoryMap.ROM] = new Site(instruction, checks, safe);
            port.trapUnless(address, safe);
        }
    }

    @Override
    public boolean seesTurns() {
        return false;
    }

    @Override
    public void before(int pc) {
        int index = pc - MemoryMap.ROM;
        Site site = index >= 0 && index < sites.length ? sites[index] : null;
        if (site != null && !site.safe().holds(machine)) {
            check(site, index);
        }
    }

    private void check(Site site, int index) {
        AccessRules.Breach breach = rules.check(site.instruction(), site.checks());
        if (breach == null) {
            return;
        }
        List<FaultReport.CallFrame> callStack = port.callStack();
        BoundsViolation violation = new BoundsViolation(
                breach.name(), breach.detail(), breach.help(), Moment.of(machine), port.runningJob(), callStack);
        // An instruction of the library stays checked, since another line may call it.
        if (callStack.get(0).ownLine().isPresent()) {
            sites[index] = null;
        }
        if (!isAllowed(violation.site().address()) && reported.add(violation.key())) {
            listener.accept(violation);
        }
    }
}
