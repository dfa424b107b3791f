package jobcon.ide.service.debug;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.ide.service.breakpoint.AnchoredWatchpoint;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.JobKindInfo;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.MemoryRegion;
import jobcon.vm.debug.model.Watchpoint;

/** Finds the memory of watchpoints again in another build. */
final class WatchpointRelocation {
    private WatchpointRelocation() {}

    /** Anchors an enabled watchpoint to the innermost variable, element or field that holds all of its bytes. */
    static AnchoredWatchpoint anchor(Watchpoint point, DebugInfo build) {
        Predicate<ValueNode.Field> holds =
                field -> field.holds(point.address()) && field.holds(point.address() + point.length() - 1);
        Predicate<ValueNode.Field> exact = field -> field.type().bytes() == point.length();
        return descend(variables(build), holds, exact)
                .map(field -> new AnchoredWatchpoint(
                        point, true, field.fullName(), point.address() - field.address(), exact.test(field)))
                .orElse(new AnchoredWatchpoint(point, true, "", 0, false));
    }

    /** Whether a build has the watchpoint's variable, if it needs one. */
    static boolean isPlaced(AnchoredWatchpoint watch, DebugInfo build) {
        return watch.anchor().isEmpty() || find(watch.anchor(), build).isPresent();
    }

    /** A watchpoint whose variable is gone keeps its anchor, in case a later build has the variable again. */
    static List<AnchoredWatchpoint> move(List<AnchoredWatchpoint> watchpoints, DebugInfo from, DebugInfo to) {
        if (watchpoints.isEmpty()) {
            return watchpoints;
        }
        RenamedSymbols renamed = new RenamedSymbols(from, to);
        return watchpoints.stream().map(watch -> move(watch, from, to, renamed)).toList();
    }

    private static AnchoredWatchpoint move(
            AnchoredWatchpoint watch, DebugInfo from, DebugInfo to, RenamedSymbols renamed) {
        Watchpoint old = watch.point();
        String anchor = renamed.applyTo(watch.anchor());
        Optional<ValueNode.Field> field = find(anchor, to);
        int address = field.map(found -> found.address() + watch.offset())
                .orElseGet(() -> old.address() + shiftInWorkArea(old, from, to, renamed));
        int length = field.filter(found -> watch.whole())
                .map(found -> found.type().bytes())
                .orElse(old.length());
        Watchpoint point = old.withMemory(renamed.applyTo(old.name()), address, length)
                .withRules(renamed.applyTo(old.condition()), old.hits());
        return new AnchoredWatchpoint(point, watch.enabled(), anchor, watch.offset(), watch.whole());
    }

    /** How far the job's field that a watchpoint names has moved within its slot's work area. */
    private static int shiftInWorkArea(Watchpoint point, DebugInfo from, DebugInfo to, RenamedSymbols renamed) {
        if (MemoryRegion.at(point.address()) != MemoryRegion.WORK_AREAS) {
            return 0;
        }
        int offset = (point.address() - MemoryMap.WORK_AREAS) % MemoryMap.WORK_AREA_SIZE;
        List<String> words = List.of(point.name().split("\\W+", -1));
        for (JobKindInfo kind : from.kinds()) {
            for (VariableInfo field : kind.fields()) {
                if (words.contains(field.name()) && ValueNode.Field.of(field, 0).holds(offset)) {
                    return to.kinds().stream()
                            .filter(other -> other.name().equals(renamed.rename(kind.name())))
                            .flatMap(other -> other.fields().stream())
                            .filter(other -> other.name().equals(renamed.rename(field.name())))
                            .mapToInt(other -> other.address() - field.address())
                            .findFirst()
                            .orElse(0);
                }
            }
        }
        return 0;
    }

    private static Optional<ValueNode.Field> find(String path, DebugInfo build) {
        Predicate<ValueNode.Field> exact = field -> field.fullName().equals(path);
        Predicate<ValueNode.Field> leadsThere =
                exact.or(field -> path.startsWith(field.fullName() + ".") || path.startsWith(field.fullName() + "["));
        return descend(variables(build), leadsThere, exact).filter(exact);
    }

    /** Follows the members that match inwards, until one is exact or has no member that matches. */
    private static Optional<ValueNode.Field> descend(
            Stream<ValueNode.Field> fields, Predicate<ValueNode.Field> matches, Predicate<ValueNode.Field> exact) {
        return fields.filter(matches)
                .findFirst()
                .map(field -> exact.test(field)
                        ? field
                        : descend(IntStream.range(0, field.memberCount()).mapToObj(field::member), matches, exact)
                                .orElse(field));
    }

    private static Stream<ValueNode.Field> variables(DebugInfo build) {
        return build.variables().stream().map(variable -> ValueNode.Field.of(variable, 0));
    }
}
