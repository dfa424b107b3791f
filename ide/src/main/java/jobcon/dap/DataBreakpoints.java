package jobcon.dap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jobcon.ide.service.debug.AddressBreakpoints;
import jobcon.ide.service.debug.BreakpointToggle;
import jobcon.ide.service.debug.FrameEvaluator;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.debug.ValueNode;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.debug.model.HitCondition;
import jobcon.vm.debug.model.Watchpoint;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.BreakpointNotVerifiedReason;
import org.eclipse.lsp4j.debug.DataBreakpoint;
import org.eclipse.lsp4j.debug.DataBreakpointAccessType;
import org.eclipse.lsp4j.debug.DataBreakpointInfoArguments;
import org.eclipse.lsp4j.debug.DataBreakpointInfoResponse;
import org.eclipse.lsp4j.debug.SetDataBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetDataBreakpointsResponse;

/** Translates data breakpoints to watchpoints. A data id holds a range of memory and its name: {@code 512:2:score}. */
final class DataBreakpoints {
    /** Keeps the ids apart from those of line breakpoints. */
    private static final int FIRST_CLIENT_ID = 1_000_000;

    private static final Pattern DATA_ID = Pattern.compile("(\\d{1,5}):([1-9]\\d{0,4}):(.*)");

    private record Key(String dataId, Watchpoint.Access access) {}

    private final AdapterContext context;
    private final VariableReferences references;

    /** A watchpoint that is sent again stays, because it has counted hits and may have followed a live edit. */
    private final Map<Key, Integer> ids = new HashMap<>();

    DataBreakpoints(AdapterContext context, VariableReferences references) {
        this.context = context;
        this.references = references;
    }

    static int clientId(int watchpointId) {
        return FIRST_CLIENT_ID - watchpointId;
    }

    DataBreakpointInfoResponse info(DataBreakpointInfoArguments arguments) {
        String name = RequestFailure.required(arguments.getName(), "name");
        try {
            ValueNode.Field field = fieldOf(name, arguments);
            int length = Objects.requireNonNullElse(
                    arguments.getBytes(), field.type().bytes());
            requireInMemory(field.address(), length);
            DataBreakpointInfoResponse response = new DataBreakpointInfoResponse();
            response.setDataId(field.address() + ":" + length + ":" + field.fullName());
            response.setDescription(field.fullName());
            response.setAccessTypes(DataBreakpointAccessType.values());
            return response;
        } catch (RequestFailure unavailable) {
            return new NoDataBreakpointResponse(String.valueOf(unavailable.getMessage()));
        }
    }

    SetDataBreakpointsResponse set(SetDataBreakpointsArguments arguments) {
        List<Breakpoint> results = new ArrayList<>();
        Set<Integer> kept = new HashSet<>();
        for (DataBreakpoint wanted : RequestFailure.required(arguments.getBreakpoints(), "breakpoints")) {
            Breakpoint result = new Breakpoint();
            try {
                int id = install(RequestFailure.required(wanted, "dataId"));
                kept.add(id);
                result.setId(clientId(id));
                result.setVerified(true);
            } catch (RequestFailure refused) {
                result.setMessage(refused.getMessage());
                result.setReason(BreakpointNotVerifiedReason.FAILED);
            }
            results.add(result);
        }
        ids.values().stream().filter(id -> !kept.contains(id)).forEach(watchpoints()::remove);
        ids.values().retainAll(kept);
        SetDataBreakpointsResponse response = new SetDataBreakpointsResponse();
        response.setBreakpoints(results.toArray(Breakpoint[]::new));
        return response;
    }

    /** The memory that a request names. A job's field is named with its job, as in {@code me.hp of slime 17}. */
    private ValueNode.Field fieldOf(String name, DataBreakpointInfoArguments arguments) {
        if (Boolean.TRUE.equals(arguments.getAsAddress())) {
            long address = MemoryRequests.address(name, 0);
            return new ValueNode.Field(name, name, (int) address, new DataType.Scalar(OperandSize.BYTE));
        }
        int reference = Objects.requireNonNullElse(arguments.getVariablesReference(), 0);
        VariableReferences.Found found;
        if (reference > 0) {
            found = references.member(reference, name);
        } else {
            InspectedFrame frame = InspectedFrame.of(context, arguments.getFrameId());
            found = new VariableReferences.Found(frame, frame.evaluate(name));
        }
        if (!(found.value() instanceof ValueNode.Field field)) {
            throw new RequestFailure(name + " is not in memory.");
        }
        FrameEvaluator frame = found.frame().evaluator();
        if (frame.slot() == JobSlots.NONE || !field.fullName().matches("\\[?(me|spr\\d*)\\b.*")) {
            return field;
        }
        String job = frame.view().jobs().get(frame.slot()).kindName() + " " + frame.slot();
        return new ValueNode.Field(name, field.fullName() + " of " + job, field.address(), field.type());
    }

    private int install(DataBreakpoint wanted) {
        String dataId = RequestFailure.required(wanted.getDataId(), "dataId");
        Matcher parts = DATA_ID.matcher(dataId);
        if (!parts.matches()) {
            throw new RequestFailure("\"" + dataId + "\" is not an id from dataBreakpointInfo.");
        }
        int address = Integer.parseInt(parts.group(1));
        int length = Integer.parseInt(parts.group(2));
        requireInMemory(address, length);
        String condition = checked(Objects.requireNonNullElse(wanted.getCondition(), ""));
        HitCondition hits = hitCondition(Objects.requireNonNullElse(wanted.getHitCondition(), ""));
        Key key = new Key(dataId, accessOf(wanted));
        for (BreakpointToggle<Watchpoint> old : watchpoints().watchpoints()) {
            if (Objects.equals(ids.get(key), old.point().id())) {
                watchpoints().update(old.point().withRules(condition, hits), true);
                return old.point().id();
            }
        }
        int id = watchpoints().add(new Watchpoint(0, parts.group(3), address, length, key.access(), condition, hits));
        ids.put(key, id);
        return id;
    }

    private String checked(String condition) {
        LoadedGame game = context.session().game().orElse(null);
        try {
            if (game != null && !condition.isBlank()) {
                game.names().conditions().compile(condition, game.cartridge().debugInfo());
            }
            return condition;
        } catch (ExpressionException wrong) {
            throw new RequestFailure("The condition cannot be read: " + wrong.located() + ".");
        }
    }

    private static HitCondition hitCondition(String text) {
        try {
            return HitCondition.parse(text);
        } catch (ExpressionException wrong) {
            throw new RequestFailure("The hit count cannot be read: " + wrong.getMessage() + ".");
        }
    }

    private static Watchpoint.Access accessOf(DataBreakpoint wanted) {
        return switch (Objects.requireNonNullElse(wanted.getAccessType(), DataBreakpointAccessType.WRITE)) {
            case READ -> Watchpoint.Access.READ;
            case WRITE -> Watchpoint.Access.WRITE;
            case READ_WRITE -> Watchpoint.Access.READ_OR_WRITE;
        };
    }

    private static void requireInMemory(int address, int length) {
        if (address < 0 || length < 1 || (long) address + length > MemoryMap.SIZE) {
            throw new RequestFailure("A data breakpoint needs one or more bytes from $0000 to $FFFF.");
        }
    }

    private AddressBreakpoints watchpoints() {
        return context.session().model().addressBreakpoints();
    }
}
