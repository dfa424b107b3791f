/** The language server: it translates between the Language Server Protocol and the IDE's services. */
@NullMarked
package jobcon.lsp;

import org.jspecify.annotations.NullMarked;
