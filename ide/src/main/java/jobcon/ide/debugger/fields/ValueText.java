package jobcon.ide.debugger.fields;

import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.service.debug.ValueFormat;
import jobcon.ide.service.debug.ValueNames;
import jobcon.ide.service.debug.ValueNode;
import jobcon.spec.debuginfo.DataType;
import jobcon.vm.debug.model.DebugSnapshot;

/**
 * The value of a {@link ValueNode}, formatted for a table cell.
 *
 * @param detail the value in hexadecimal and signed form, shown dimmed
 */
record ValueText(String text, String detail, ThemeColor color) {
    private static final int PREVIEW_LENGTH = 100;

    static ValueText of(ValueNode entry, DebugPanelContext debuggee) {
        DebugSnapshot view = debuggee.view().orElse(null);
        if (entry instanceof ValueNode.Missing missing) {
            return new ValueText(missing.reason(), "", ThemeColor.ERROR);
        } else if (entry instanceof ValueNode.Result result) {
            return new ValueText(
                    Integer.toString(result.number()),
                    ValueFormat.detail(result),
                    color(result.changed(), ThemeColor.TEXT));
        } else if (view != null && entry instanceof ValueNode.Field field) {
            ValueNames names = debuggee.model().valueNames();
            boolean changed =
                    debuggee.model().changed(field.address(), field.type().bytes());
            if (field.type() instanceof DataType.Scalar scalar) {
                int value = ValueFormat.read(view, field.address(), scalar);
                String detail = ValueFormat.detail(value, scalar);
                ThemeColor color = color(changed, ThemeColor.TEXT);
                return names.nameAt(field.address(), scalar, view)
                        .map(name -> new ValueText(name, value + "  " + detail, color))
                        .orElse(new ValueText(Integer.toString(value), detail, color));
            }
            return new ValueText(names.summary(field, view, PREVIEW_LENGTH), "", color(changed, ThemeColor.DIM));
        }
        return new ValueText("", "", ThemeColor.DIM);
    }

    private static ThemeColor color(boolean changed, ThemeColor otherwise) {
        return changed ? ThemeColor.CHANGED : otherwise;
    }
}
