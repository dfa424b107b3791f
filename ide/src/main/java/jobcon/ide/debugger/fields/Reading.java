package jobcon.ide.debugger.fields;

import jobcon.ide.kit.ThemeColor;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.isa.Size;
import jobcon.vm.debug.DebugView;

/**
 * The value of an {@link Entry}, formatted for a table cell.
 *
 * @param detail the value in hexadecimal and signed form, shown dimmed
 */
record Reading(String text, String detail, ThemeColor hue) {
    private static final int PREVIEW_LENGTH = 100;

    static Reading of(Entry entry, Debuggee debuggee) {
        DebugView view = debuggee.view().orElse(null);
        if (entry instanceof Entry.Missing missing) {
            return new Reading(missing.reason(), "", ThemeColor.ERROR);
        } else if (entry instanceof Entry.Result result) {
            return new Reading(
                    Integer.toString(result.number()), detail(result), hue(result.changed(), ThemeColor.TEXT));
        } else if (view != null && entry instanceof Entry.Field field) {
            boolean changed =
                    debuggee.model().changed(field.address(), field.type().bytes());
            if (field.type() instanceof Type.Scalar scalar) {
                int value = Numbers.read(view, field.address(), scalar.size());
                return new Reading(
                        Integer.toString(value),
                        Numbers.otherReadings(value, scalar.size()),
                        hue(changed, ThemeColor.TEXT));
            }
            StringBuilder preview = new StringBuilder();
            preview(field, view, preview);
            return new Reading(preview.toString(), "", hue(changed, ThemeColor.DIM));
        }
        return new Reading("", "", ThemeColor.DIM);
    }

    private static ThemeColor hue(boolean changed, ThemeColor otherwise) {
        return changed ? ThemeColor.CHANGED : otherwise;
    }

    private static String detail(Entry.Result result) {
        int number = result.number();
        return result.location()
                .map(place -> Numbers.otherReadings(number, Edits.size(place)))
                .orElseGet(() -> number < Size.WORD.min() || number > Size.WORD.mask()
                        ? ""
                        : Numbers.hex(number, number >= 0 && number <= Size.BYTE.mask() ? Size.BYTE : Size.WORD));
    }

    private static void preview(Entry.Field field, DebugView view, StringBuilder text) {
        if (field.type() instanceof Type.Scalar scalar) {
            text.append(Numbers.read(view, field.address(), scalar.size()));
            return;
        }
        boolean named = field.type() instanceof Type.Struct;
        text.append(named ? "{" : "[");
        for (int index = 0; index < field.memberCount(); index++) {
            text.append(index == 0 ? "" : ", ");
            if (text.length() > PREVIEW_LENGTH) {
                text.append("…");
                break;
            }
            Entry.Field member = field.member(index);
            text.append(named ? member.name() + ": " : "");
            preview(member, view, text);
        }
        text.append(named ? "}" : "]");
    }
}
