/** Reusable Swing components and helpers in the IDE's style: trees, tables, dialogs and the quick-pick popup. */
@NullMarked
package jobcon.ide.kit.widget;

import org.jspecify.annotations.NullMarked;
