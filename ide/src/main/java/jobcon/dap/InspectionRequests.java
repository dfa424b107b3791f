package jobcon.dap;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.file.FileException;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.CompletionsArguments;
import org.eclipse.lsp4j.debug.CompletionsResponse;
import org.eclipse.lsp4j.debug.DataBreakpointInfoArguments;
import org.eclipse.lsp4j.debug.DataBreakpointInfoResponse;
import org.eclipse.lsp4j.debug.DisassembleArguments;
import org.eclipse.lsp4j.debug.DisassembleResponse;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.ReadMemoryArguments;
import org.eclipse.lsp4j.debug.ReadMemoryResponse;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetDataBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetDataBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetExpressionArguments;
import org.eclipse.lsp4j.debug.SetExpressionResponse;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.SetVariableResponse;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceArguments;
import org.eclipse.lsp4j.debug.SourceResponse;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.eclipse.lsp4j.debug.WriteMemoryArguments;
import org.eclipse.lsp4j.debug.WriteMemoryResponse;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.jspecify.annotations.Nullable;

/** The requests that read and change the game's data. */
abstract class InspectionRequests implements IDebugProtocolServer {
    private final AdapterContext context;
    private final VariableRequests variables;
    private final DataBreakpoints dataBreakpoints;
    private final MemoryRequests memory;
    private final DisassemblyRequests disassembly;

    InspectionRequests(AdapterContext context) {
        this.context = context;
        VariableReferences references = new VariableReferences(context);
        memory = new MemoryRequests(context);
        variables = new VariableRequests(context, references, memory);
        dataBreakpoints = new DataBreakpoints(context, references);
        disassembly = new DisassemblyRequests(context);
    }

    static void declare(Capabilities capabilities) {
        capabilities.setSupportsEvaluateForHovers(true);
        capabilities.setSupportsClipboardContext(true);
        capabilities.setSupportsSetVariable(true);
        capabilities.setSupportsSetExpression(true);
        capabilities.setSupportsCompletionsRequest(true);
        capabilities.setCompletionTriggerCharacters(new String[] {".", "["});
        capabilities.setSupportsDataBreakpoints(true);
        capabilities.setSupportsDataBreakpointBytes(true);
        capabilities.setSupportsReadMemoryRequest(true);
        capabilities.setSupportsWriteMemoryRequest(true);
        capabilities.setSupportsDisassembleRequest(true);
    }

    @Override
    public CompletableFuture<ScopesResponse> scopes(ScopesArguments arguments) {
        return completedFuture(variables.scopes(given(arguments)));
    }

    @Override
    public CompletableFuture<VariablesResponse> variables(VariablesArguments arguments) {
        return completedFuture(variables.variables(given(arguments)));
    }

    @Override
    public CompletableFuture<EvaluateResponse> evaluate(EvaluateArguments arguments) {
        return completedFuture(variables.evaluate(given(arguments)));
    }

    @Override
    public CompletableFuture<SetVariableResponse> setVariable(SetVariableArguments arguments) {
        return variables.setVariable(given(arguments));
    }

    @Override
    public CompletableFuture<SetExpressionResponse> setExpression(SetExpressionArguments arguments) {
        return variables.setExpression(given(arguments));
    }

    @Override
    public CompletableFuture<CompletionsResponse> completions(CompletionsArguments arguments) {
        return completedFuture(ConsoleCompletions.of(context, given(arguments)));
    }

    @Override
    public CompletableFuture<DataBreakpointInfoResponse> dataBreakpointInfo(DataBreakpointInfoArguments arguments) {
        return completedFuture(dataBreakpoints.info(given(arguments)));
    }

    @Override
    public CompletableFuture<SetDataBreakpointsResponse> setDataBreakpoints(SetDataBreakpointsArguments arguments) {
        return completedFuture(dataBreakpoints.set(given(arguments)));
    }

    @Override
    public CompletableFuture<ReadMemoryResponse> readMemory(ReadMemoryArguments arguments) {
        return completedFuture(memory.read(given(arguments)));
    }

    @Override
    public CompletableFuture<WriteMemoryResponse> writeMemory(WriteMemoryArguments arguments) {
        return memory.write(given(arguments));
    }

    @Override
    public CompletableFuture<DisassembleResponse> disassemble(DisassembleArguments arguments) {
        return completedFuture(disassembly.disassemble(given(arguments)));
    }

    /** Only the standard library is served: the client reads every other file from the disk. */
    @Override
    public CompletableFuture<SourceResponse> source(SourceArguments arguments) {
        Source source = Objects.requireNonNullElseGet(given(arguments).getSource(), Source::new);
        if (source.getSourceReference() == null) {
            source.setSourceReference(arguments.getSourceReference());
        }
        Path file = context.conventions()
                .fileOf(source)
                .filter(path ->
                        path.equals(path.normalize()) && TextRange.of(path, 1).isLibrary())
                .orElseThrow(() -> new RequestFailure("That source is not a file of the standard library."));
        try {
            SourceResponse response = new SourceResponse();
            response.setContent(context.workspace().buffer(file).text());
            return completedFuture(response);
        } catch (FileException missing) {
            throw new RequestFailure(String.valueOf(missing.getMessage()));
        }
    }

    private static <T> T given(@Nullable T arguments) {
        return RequestFailure.required(arguments, "arguments");
    }
}
