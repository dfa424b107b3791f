package jobcon.dap;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import jobcon.ide.service.debug.FrameEvaluator;
import jobcon.ide.service.debug.HardwareFields;
import jobcon.ide.service.debug.ValueEdits;
import jobcon.ide.service.debug.ValueNode;
import jobcon.ide.service.debug.VariableList;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.support.Hex;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.JobSnapshot;
import jobcon.vm.debug.model.ValueLocation;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateArgumentsContext;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopePresentationHint;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetExpressionArguments;
import org.eclipse.lsp4j.debug.SetExpressionResponse;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.SetVariableResponse;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesArgumentsFilter;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.jspecify.annotations.Nullable;

/** Lists, evaluates and sets variables. */
record VariableRequests(AdapterContext context, VariableReferences references, MemoryRequests memory) {
    ScopesResponse scopes(ScopesArguments arguments) {
        InspectedFrame frame = InspectedFrame.of(context, arguments.getFrameId());
        FrameEvaluator evaluator = frame.evaluator();
        List<Scope> scopes = new ArrayList<>(jobScopes(frame));
        // A job that waits keeps no registers.
        String registers =
                evaluator.slot() == evaluator.view().runningSlot() ? "Registers" : "Registers (running thread)";
        List<ValueNode.Group> groups = List.of(
                new ValueNode.Group("Variables", VariableList.ofProgram(evaluator.game())),
                new ValueNode.Group(registers, evaluator.registers()),
                new ValueNode.Group("Library", VariableList.ofLibrary(evaluator.game())),
                new ValueNode.Group("Hardware", List.copyOf(HardwareFields.IO_REGISTERS)));
        for (ValueNode.Group group : groups) {
            if (group.isExpandable()) {
                Scope scope = scope(group.name(), frame, group);
                scope.setPresentationHint(group.name().equals(registers) ? ScopePresentationHint.REGISTERS : null);
                scopes.add(scope);
            }
        }
        ScopesResponse response = new ScopesResponse();
        response.setScopes(scopes.toArray(Scope[]::new));
        return response;
    }

    VariablesResponse variables(VariablesArguments arguments) {
        VariableReferences.Found parent = references.get(arguments.getVariablesReference());
        int start = Objects.requireNonNullElse(arguments.getStart(), 0);
        int count = Objects.requireNonNullElse(arguments.getCount(), 0);
        if (start < 0 || count < 0) {
            throw new RequestFailure("\"start\" and \"count\" cannot be negative.");
        }
        VariablesArgumentsFilter excluded =
                isArray(parent.value()) ? VariablesArgumentsFilter.NAMED : VariablesArgumentsFilter.INDEXED;
        List<ValueNode> members =
                arguments.getFilter() == excluded ? List.of() : parent.value().members();
        VariablesResponse response = new VariablesResponse();
        response.setVariables(members.stream()
                .skip(start)
                .limit(count == 0 ? members.size() : count)
                .map(formatter(parent.frame())::describe)
                .toArray(Variable[]::new));
        return response;
    }

    EvaluateResponse evaluate(EvaluateArguments arguments) {
        InspectedFrame frame = InspectedFrame.of(context, arguments.getFrameId());
        ValueNode value = hoveredOperand(frame, arguments).orElseGet(() -> frame.evaluate(arguments.getExpression()));
        Variable shown = formatter(frame).describe(value);
        EvaluateResponse response = new EvaluateResponse();
        response.setResult(
                EvaluateArgumentsContext.CLIPBOARD.equals(arguments.getContext())
                        ? formatter(frame).forClipboard(value)
                        : shown.getValue());
        response.setType(shown.getType());
        response.setPresentationHint(shown.getPresentationHint());
        response.setVariablesReference(shown.getVariablesReference());
        response.setNamedVariables(shown.getNamedVariables());
        response.setIndexedVariables(shown.getIndexedVariables());
        response.setMemoryReference(shown.getMemoryReference());
        return response;
    }

    CompletableFuture<SetVariableResponse> setVariable(SetVariableArguments arguments) {
        VariableReferences.Found found = references.member(arguments.getVariablesReference(), arguments.getName());
        return set(found.frame(), found.value(), arguments.getValue()).thenApply(shown -> {
            SetVariableResponse response = new SetVariableResponse();
            response.setValue(shown.getValue());
            response.setType(shown.getType());
            response.setMemoryReference(shown.getMemoryReference());
            return response;
        });
    }

    CompletableFuture<SetExpressionResponse> setExpression(SetExpressionArguments arguments) {
        InspectedFrame frame = InspectedFrame.of(context, arguments.getFrameId());
        return set(frame, frame.evaluate(arguments.getExpression()), arguments.getValue())
                .thenApply(shown -> {
                    SetExpressionResponse response = new SetExpressionResponse();
                    response.setValue(shown.getValue());
                    response.setType(shown.getType());
                    response.setMemoryReference(shown.getMemoryReference());
                    return response;
                });
    }

    private Optional<ValueNode> hoveredOperand(InspectedFrame frame, EvaluateArguments arguments) {
        if (arguments.getSource() == null || arguments.getLine() == null || arguments.getColumn() == null) {
            return Optional.empty();
        }
        String name = RequestFailure.required(arguments.getExpression(), "expression");
        int line = context.conventions().fromClientLine(arguments.getLine());
        int column = context.conventions().fromClientColumn(arguments.getColumn());
        return context.conventions()
                .fileOf(arguments.getSource())
                .flatMap(file -> frame.evaluator().operandAround(name, new TextRange(file, line, column, 1)));
    }

    private CompletableFuture<Variable> set(InspectedFrame frame, ValueNode place, @Nullable String typed) {
        ValueLocation location = place.location()
                .orElseThrow(() -> new RequestFailure(place.name() + " is not a variable, a register or memory."));
        if (location instanceof ValueLocation.InMemory held) {
            if (!(held.type() instanceof DataType.Scalar)) {
                throw new RequestFailure(place.name() + " is not a byte or a word. Set one of its members.");
            }
            MemoryRequests.requireWritable(held.address(), held.type().bytes());
        } else if (frame.evaluator().view().running()) {
            throw new RequestFailure("Pause the game to set a register.");
        }
        int value = frame.number(VariableFormatter.withoutAnnotation(RequestFailure.required(typed, "value")));
        ValueEdits.misfit(location, value).ifPresent(problem -> {
            throw new RequestFailure(problem + ".");
        });
        int bits = value & ValueEdits.size(location).mask();
        context.session().model().edit(location, bits);
        return context.settled().thenApply(settled -> {
            InspectedFrame edited = frame.refreshed(context);
            if (location instanceof ValueLocation.InMemory held) {
                memory.changed(held.address(), held.type().bytes());
            } else if (location instanceof ValueLocation.ProgramCounter
                    && edited.evaluator().view().registers().pc() != bits) {
                throw new RequestFailure(
                        "pc cannot move to " + Hex.address(bits) + ": no instruction is there, or the CPU is waiting.");
            }
            return formatter(edited).describe(place);
        });
    }

    /** The work area and the sprites. The work area of a job with no debug information is shown as bytes. */
    private List<Scope> jobScopes(InspectedFrame frame) {
        int slot = frame.evaluator().slot();
        DebugSnapshot view = frame.evaluator().view();
        if (slot == JobSlots.NONE || !JobSlots.hasSprite(slot)) {
            return List.of();
        }
        JobSnapshot job = view.jobs().get(slot);
        List<ValueNode> parts = new ArrayList<>(VariableList.of(job, view));
        if (view.cartridge().debugInfo().kind(job.kind()).isEmpty()) {
            parts.add(0, new ValueNode.Field("me", "me", JobSlots.workArea(slot), HardwareFields.RAW_WORK_AREA));
        }
        List<Scope> scopes = new ArrayList<>();
        for (ValueNode part : parts) {
            boolean isWorkArea = part.name().equals("me");
            Scope scope = scope(
                    isWorkArea
                            ? "Work area"
                            : part.name().replace("spr", "Sprite ").strip(),
                    frame,
                    part);
            scope.setPresentationHint(isWorkArea ? ScopePresentationHint.LOCALS : null);
            scopes.add(scope);
        }
        return scopes;
    }

    private Scope scope(String name, InspectedFrame frame, ValueNode contents) {
        Scope scope = new Scope();
        scope.setName(name);
        scope.setVariablesReference(references.add(frame, contents));
        return scope;
    }

    private static boolean isArray(ValueNode value) {
        return value instanceof ValueNode.Field field && field.type() instanceof DataType.Array;
    }

    private VariableFormatter formatter(InspectedFrame frame) {
        return new VariableFormatter(context, references, frame);
    }
}
