package jobcon.dap;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.ide.service.debug.DebugModel;
import jobcon.ide.service.debug.LostRegisters;
import jobcon.ide.service.debug.ValueEdits;
import jobcon.ide.service.debug.ValueFormat;
import jobcon.ide.service.debug.ValueNode;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.isa.OperandSize;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.ValueLocation;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablePresentationHint;
import org.eclipse.lsp4j.debug.VariablePresentationHintAttributes;

/** Describes values for the client. A number is written in decimal first, as in {@code 2 ($02, ANGRY)}. */
final class VariableFormatter {
    private static final int PREVIEW_LENGTH = 100;
    private static final Pattern ANNOTATION = Pattern.compile("(?<=\\w) \\((\\$\\p{XDigit}+|lost)(, .*)?\\)\\s*$");

    private final InspectedFrame frame;
    private final VariableReferences references;
    private final InitializeRequestArguments client;
    private final DebugModel model;
    private final DebugSnapshot view;

    VariableFormatter(AdapterContext context, VariableReferences references, InspectedFrame frame) {
        this.frame = frame;
        this.references = references;
        client = context.conventions().arguments();
        model = context.session().model();
        view = frame.evaluator().view();
    }

    /** Editors offer the text that was shown for editing, so a new value may still end in the old one's annotation. */
    static String withoutAnnotation(String typed) {
        return ANNOTATION.matcher(typed).replaceFirst("");
    }

    Variable describe(ValueNode value) {
        Variable variable = new Variable();
        variable.setName(value.name());
        variable.setValue(text(value));
        frame.evaluator().expressionFor(value).ifPresent(variable::setEvaluateName);
        if (value.location().filter(ValueEdits::isEditable).isEmpty()) {
            VariablePresentationHint hint = new VariablePresentationHint();
            hint.setAttributes(new String[] {VariablePresentationHintAttributes.READ_ONLY});
            variable.setPresentationHint(hint);
        }
        if (Boolean.TRUE.equals(client.getSupportsVariableType())) {
            value.location().map(VariableFormatter::typeOf).ifPresent(variable::setType);
        }
        if (Boolean.TRUE.equals(client.getSupportsMemoryReferences())) {
            addressOf(value).map(MemoryRequests::reference).ifPresent(variable::setMemoryReference);
        }
        if (value instanceof ValueNode.Field field && field.isExpandable()) {
            variable.setVariablesReference(references.add(frame, field));
            if (field.type() instanceof DataType.Array) {
                variable.setIndexedVariables(field.memberCount());
            } else {
                variable.setNamedVariables(field.memberCount());
            }
        }
        return variable;
    }

    /** A number with no annotation, or the whole of an array or a struct. */
    String forClipboard(ValueNode value) {
        return value instanceof ValueNode.Field field && !(field.type() instanceof DataType.Scalar)
                ? model.valueNames().summary(field, view, Integer.MAX_VALUE)
                : withoutAnnotation(text(value));
    }

    private String text(ValueNode value) {
        if (value instanceof ValueNode.Field field) {
            if (!(field.type() instanceof DataType.Scalar scalar)) {
                return model.valueNames().summary(field, view, PREVIEW_LENGTH);
            }
            int number = ValueFormat.read(view, field.address(), scalar);
            return annotated(
                    number,
                    ValueFormat.detail(number, scalar),
                    model.valueNames().nameAt(field.address(), scalar, view).orElse(""));
        }
        ValueNode.Result result = current((ValueNode.Result) value);
        boolean isFlag = result.location().orElse(null) instanceof ValueLocation.InFlag;
        boolean lost = result.location()
                .filter(location -> LostRegisters.at(view, model).includes(location))
                .isPresent();
        return annotated(result.number(), isFlag ? "" : ValueFormat.detail(result), lost ? "lost" : "");
    }

    /** A register may have been edited since its scope was listed. */
    private ValueNode.Result current(ValueNode.Result result) {
        int number = result.location()
                .map(location -> ValueFormat.read(view.registers(), location))
                .orElse(result.number());
        return new ValueNode.Result(result.name(), number, result.location(), false);
    }

    private static String annotated(int number, String detail, String name) {
        String notes = Stream.of(detail.replace("  ", ", "), name)
                .filter(note -> !note.isEmpty())
                .collect(Collectors.joining(", "));
        return number + (notes.isEmpty() ? "" : " (" + notes + ")");
    }

    /** Where a field is, or where a 16-bit register points. */
    private Optional<Integer> addressOf(ValueNode value) {
        if (value instanceof ValueNode.Field field) {
            return Optional.of(field.address());
        }
        return value.location()
                .filter(location -> ValueEdits.size(location) == OperandSize.WORD)
                .map(location -> ValueFormat.read(view.registers(), location));
    }

    private static String typeOf(ValueLocation location) {
        if (location instanceof ValueLocation.InMemory memory) {
            return typeName(memory.type());
        }
        return location instanceof ValueLocation.InFlag
                ? "flag"
                : ValueEdits.size(location).text();
    }

    private static String typeName(DataType type) {
        if (type instanceof DataType.Array array) {
            return typeName(array.element()).replaceFirst("\\[|$", "[" + array.length() + "]$0");
        }
        return type instanceof DataType.Struct struct ? struct.name() : ((DataType.Scalar) type).text();
    }
}
